import {
  checkOptions,
  type Data,
  type Distance,
  distanceOption,
  type Input,
  InputError,
  type OptionSpec,
  seedOption,
  toInput,
} from '@clusterlens/core';
import { nearestNeighbours } from '../neighbours/nearest-neighbours';
import type { NeighbourGraph } from './graphs';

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

/** {@link neighbourGraph} for a plugin, whose input is checked. With too few rows, each is linked to all the others. */
export function findNeighbourGraph(points: Input, options: NeighbourGraphOptions): NeighbourGraph {
  const neighbours = Math.min(options.neighbours, points.rows - 1);
  if (neighbours === 0)
    return { rows: new Int32Array(0), distances: new Float64Array(0), neighbours, size: 1 };
  return { ...nearestNeighbours(points, neighbours, options.distance), neighbours, size: points.rows };
}

/** The nearest fitted rows of each query, exactly. With too few fitted rows, all of them. */
export function queryNeighbours(
  fitted: Input,
  queries: Input,
  options: Omit<NeighbourGraphOptions, 'seed'>,
): NeighbourGraph {
  const neighbours = Math.min(options.neighbours, fitted.rows);
  return {
    ...nearestNeighbours(fitted, neighbours, options.distance, { queries }),
    neighbours,
    size: queries.rows,
  };
}

/**
 * The nearest other rows of each row, nearest first.
 *
 * @param data Rows of numbers, or a dissimilarity.
 * @param options How many `neighbours`, under which `distance`, and the `seed` of an approximate search.
 * @example
 * const { rows, distances } = neighbourGraph([[0], [1], [5]], { neighbours: 1 }); // rows: 1, 0, 1
 */
export function neighbourGraph(data: Data, options?: Partial<NeighbourGraphOptions>): NeighbourGraph {
  const specs = { neighbours: neighboursOption, distance: distanceOption('any'), seed: seedOption };
  const checked = checkOptions(WHO, specs, options) as NeighbourGraphOptions;
  const points = toInput(data, WHO);
  if ((options?.neighbours ?? 1) >= points.rows) {
    throw new InputError(
      `${WHO}: neighbours is ${checked.neighbours}, but each row has only ${points.rows - 1} others. Ask for fewer, or pass more rows.`,
    );
  }
  return findNeighbourGraph(points, checked);
}
