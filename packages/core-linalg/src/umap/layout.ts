import { checkOptions, createRandom, type OptionSpecs, type Points, seedOption } from '@clusterlens/core';
import { fuzzyUnionGraph } from '../graph/fuzzy-union';
import { checkGraph, type NeighbourGraph, type WeightedGraph } from '../graph/graphs';
import { curveFor } from './curve';
import { descend } from './descent';
import { type Measure, startOf } from './start';

/** The options of a UMAP layout. */
export const umapLayoutOptions = {
  dimensions: { type: 'integer', default: 2, min: 1, max: 100, description: 'The dimensions of the map' },
  minDistance: {
    type: 'number',
    default: 0.1,
    min: 0,
    max: 1,
    description: 'How close rows may lie in the map; 0 packs clusters tightest',
  },
  epochs: {
    type: 'integer',
    min: 1,
    description: 'Passes over the edges; by default 500, or 200 above 10,000 rows',
  },
} as const satisfies OptionSpecs;

/** What {@link umapLayout} takes besides the graph. */
export interface UmapLayoutOptions {
  readonly dimensions?: number;
  readonly minDistance?: number;
  readonly epochs?: number;
  readonly seed?: number;
  /** Gives the distances between rows. With it, parts of the graph that no edge joins start near those like them. */
  readonly measure?: Measure;
}

/** The graph with its heaviest edge at 1, which is drawn once in each epoch. */
function withUnitWeights(graph: WeightedGraph): WeightedGraph {
  const { weights } = checkGraph(graph, 'umapLayout');
  const heaviest = weights.reduce((a, b) => Math.max(a, b), 0) || 1;
  return heaviest === 1 ? graph : { ...graph, weights: weights.map((weight) => weight / heaviest) };
}

/**
 * UMAP's map of a graph that is already built, with one row for each node.
 *
 * @param given The result of `neighbourGraph`, or any graph of likenesses, such as `fuzzyUnionGraph` gives.
 * @param options The `dimensions` and `minDistance` of the map, the `epochs` of the descent, and its `seed`.
 * @example
 * const map = umapLayout(neighbourGraph(rows), { dimensions: 5, minDistance: 0 });
 */
export function umapLayout(given: NeighbourGraph | WeightedGraph, options?: UmapLayoutOptions): Points {
  const graph = withUnitWeights(
    'neighbours' in Object(given) ? fuzzyUnionGraph(given as NeighbourGraph) : (given as WeightedGraph),
  );
  const {
    dimensions,
    minDistance,
    epochs = graph.size > 10_000 ? 200 : 500,
    seed,
  } = checkOptions('umapLayout', { ...umapLayoutOptions, seed: seedOption }, options, ['measure']);
  const random = createRandom(seed);
  const start = startOf(graph, dimensions, random.stream('start'), options?.measure);
  return descend(graph, start, { ...curveFor(minDistance), epochs }, random.stream('descent'));
}
