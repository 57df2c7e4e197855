import { checkOptions, createRandom, type OptionSpec, seedOption } from '@clusterlens/core';
import { type NeighbourGraph, sharedNeighbourGraph, type WeightedGraph } from '@clusterlens/core-linalg';
import { checkGraph, firstCopies, renumberNearby } from '@clusterlens/core-linalg/internal';
import { findCommunities } from './communities';
import { aggregate, type Network, networkOf, renumber } from './network';

const WHO = 'leidenPartitions';

/** The `resolution` option. */
export const resolutionOption = {
  type: 'number',
  default: 1,
  above: 0,
  description: 'Higher values give more and smaller clusters',
} as const satisfies OptionSpec;

/** The communities at one resolution. */
export interface LeidenPartition {
  resolution: number;
  /** Numbered from 0 by first appearance. */
  labels: Int32Array;
  k: number;
  /** The share of the weight inside communities, less `resolution` times the share expected by chance. */
  modularity: number;
}

/** The shared-neighbour graph, with equal rows as one node so that they are never parted. */
function mergeCopies(graph: NeighbourGraph): { network: Network; nodeOf?: Int32Array } {
  const { links, numbers } = renumberNearby(graph);
  const network = networkOf(sharedNeighbourGraph(links));
  if (!graph.distances.includes(0)) return { network, nodeOf: numbers };
  const groupOf = new Int32Array(graph.size);
  for (const [row, first] of firstCopies(graph).entries()) groupOf[numbers[row]] = numbers[first];
  const merged = aggregate(network, groupOf, renumber(groupOf));
  return { network: merged, nodeOf: numbers.map((node) => groupOf[node]) };
}

/**
 * The Leiden communities of one graph at each of several resolutions, in the order given.
 * The highest is found first, and each lower one starts from the one above it.
 *
 * @param graph A neighbour graph, which is weighted as `leiden` does it, or a weighted graph.
 * @param options The `resolutions`, by default only 1, and the `seed`.
 * @example
 * const ladder = leidenPartitions(neighbourGraph(data), { resolutions: [0.1, 0.3, 1, 3] });
 */
export function leidenPartitions(
  graph: NeighbourGraph | WeightedGraph,
  options?: { resolutions?: readonly number[]; seed?: number },
): LeidenPartition[] {
  const { seed } = checkOptions(WHO, { seed: seedOption }, options, ['resolutions']);
  const resolutions = options?.resolutions ?? [resolutionOption.default];
  for (const resolution of resolutions) checkOptions(WHO, { resolution: resolutionOption }, { resolution });
  const { network, nodeOf } =
    'distances' in Object(graph)
      ? mergeCopies(graph as NeighbourGraph)
      : { network: networkOf(checkGraph(graph as WeightedGraph, WHO)) };
  const random = createRandom(seed);
  const found = new Map<number, LeidenPartition>();
  let finer: Int32Array | undefined;
  for (const resolution of [...new Set(resolutions)].sort((a, b) => b - a)) {
    const { labels: communities, modularity } = findCommunities(network, resolution, random, finer);
    const labels = nodeOf ? nodeOf.map((node) => communities[node]) : communities;
    found.set(resolution, { resolution, labels, k: renumber(labels), modularity });
    finer = communities;
  }
  return resolutions.map((resolution) => found.get(resolution) as LeidenPartition);
}
