import {
  checkOptions,
  type Data,
  type Distance,
  distanceOption,
  InputError,
  type OptionSpec,
  type SharedWork,
  seedOption,
  sharedWorkOn,
  toFloatRows,
  toInput,
} from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import type { NeighbourGraph } from './graphs';
import { searchExactly } from './search/exact';
import { searchNeighbours } from './search/search';
import { type Rows, sourceOf } from './search/source';

const WHO = 'neighbourGraph';

/** The `neighbours` option of whatever works on the neighbour graph. */
export const neighboursOption = {
  type: 'integer',
  default: 15,
  min: 1,
  description: 'How many of its nearest rows each row is linked to',
} as const satisfies OptionSpec;

/** What decides a neighbour graph, besides the rows. */
export interface NeighbourGraphOptions {
  /** By default 15, or all the other rows where there are fewer. */
  readonly neighbours: number;
  readonly distance: Distance;
  readonly seed: number;
}

function graphOf(
  { points }: SharedWork<Rows>,
  neighbours: number,
  distance: Distance,
  seed: number,
): NeighbourGraph {
  // A lone row has no neighbours, but its distance must still accept it.
  if (points.rows === 1) searchExactly(sourceOf(points, distance, points), 1);
  const found =
    neighbours > 0
      ? searchNeighbours(sourceOf(points, distance), neighbours, seed)
      : { rows: new Int32Array(0), distances: new Float64Array(0) };
  return { ...found, neighbours, size: points.rows };
}

/**
 * {@link neighbourGraph} for a plugin, whose input is checked. The plugins of one call share the result, so leave it
 * as it is. With too few rows, each is linked to all the others.
 */
export function findNeighbourGraph(points: Rows, options: NeighbourGraphOptions): NeighbourGraph {
  checkResult('findNeighbourGraph', points, ['rows', 'columns'], 'rows as toInput gives them');
  const neighbours = Math.min(options.neighbours, points.rows - 1);
  return sharedWorkOn(points).use(graphOf, neighbours, options.distance, options.seed);
}

/** The nearest fitted rows of each query, exactly. With too few fitted rows, all of them. */
export function queryNeighbours(
  fitted: Rows,
  queries: Rows,
  options: Omit<NeighbourGraphOptions, 'seed'>,
): NeighbourGraph {
  checkResult('queryNeighbours', fitted, ['rows', 'columns'], 'rows as toInput gives them');
  checkResult('queryNeighbours', queries, ['rows', 'columns'], 'rows as toInput gives them');
  const neighbours = Math.min(options.neighbours, fitted.rows);
  return {
    ...searchExactly(sourceOf(fitted, options.distance, queries), neighbours),
    neighbours,
    size: queries.rows,
  };
}

/**
 * The nearest other rows of each row, nearest first: exactly where that is cheap, else with a recall of 0.95 or more.
 * The distances are always exact.
 *
 * @param data Rows of numbers, sparse rows, or a dissimilarity. A Float32Array is read in place.
 * @param options How many `neighbours`, under which `distance`, and the `seed` of an approximate search.
 * @example
 * const { rows, distances } = neighbourGraph([[0], [1], [5]], { neighbours: 1 }); // rows: 1, 0, 1
 */
export function neighbourGraph(data: Data, options?: Partial<NeighbourGraphOptions>): NeighbourGraph {
  const specs = { neighbours: neighboursOption, distance: distanceOption('any'), seed: seedOption };
  const checked = checkOptions(WHO, specs, options) as NeighbourGraphOptions;
  const points = Object(data).data instanceof Float32Array ? toFloatRows(data, WHO) : toInput(data, WHO);
  if ((options?.neighbours ?? 1) >= points.rows) {
    throw new InputError(
      `${WHO}: neighbours is ${checked.neighbours}, but each row has only ${points.rows - 1} others. Ask for fewer, or pass more rows.`,
    );
  }
  return findNeighbourGraph(points, checked);
}
