import { clusterMembers } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import type { WeightedGraph } from './graphs';

/** The connected components of a graph, numbered by their first node. */
export interface Components {
  readonly labels: Int32Array;
  readonly k: number;
}

/** An edge this light moves no eigenvalue by enough to be told from a cut. Weights are taken to be at most 1. */
const NEGLIGIBLE = 1e-6;

/** The parts of a graph that nothing but negligible edges join. */
export function connectedComponents(graph: WeightedGraph): Components {
  checkResult(
    'connectedComponents',
    graph,
    ['weights'],
    'a graph from fuzzyUnionGraph or sharedNeighbourGraph',
  );
  const { size, starts, indices, weights } = graph;
  const labels = new Int32Array(size).fill(-1);
  const stack = new Int32Array(size);
  let k = 0;
  for (let root = labels.indexOf(-1); root >= 0; root = labels.indexOf(-1, root), k++) {
    labels[root] = k;
    stack[0] = root;
    for (let height = 1; height > 0; ) {
      const node = stack[--height];
      for (let at = starts[node]; at < starts[node + 1]; at++) {
        if (labels[indices[at]] >= 0 || weights[at] < NEGLIGIBLE) continue;
        labels[indices[at]] = k;
        stack[height++] = indices[at];
      }
    }
  }
  return { labels, k };
}

/** Each component as a graph of its own, with the numbers that its nodes have in the whole. */
export function splitGraph(
  whole: WeightedGraph,
  { labels, k }: Components,
): { nodes: ArrayLike<number>; graph: WeightedGraph }[] {
  const members = clusterMembers(labels, k);
  const places = new Int32Array(whole.size);
  for (const nodes of members)
    for (let place = 0; place < nodes.length; place++) places[nodes[place]] = place;
  const [indices, weights] = [new Int32Array(whole.indices.length), new Float32Array(whole.indices.length)];
  let end = 0;
  return members.map((nodes, label) => {
    const first = end;
    const starts = new Int32Array(nodes.length + 1);
    for (let place = 0; place < nodes.length; place++) {
      for (let at = whole.starts[nodes[place]]; at < whole.starts[nodes[place] + 1]; at++) {
        if (labels[whole.indices[at]] !== label) continue;
        indices[end] = places[whole.indices[at]];
        weights[end++] = whole.weights[at];
      }
      starts[place + 1] = end - first;
    }
    const edges = { indices: indices.subarray(first, end), weights: weights.subarray(first, end) };
    return { nodes, graph: { size: nodes.length, starts, ...edges } };
  });
}
