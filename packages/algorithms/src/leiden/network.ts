import { groupByLabel, type WeightedGraph } from '@clusterlens/core-linalg';

/** A graph whose nodes may stand for many. A node's degree includes the edges inside it, which are not listed. */
export interface Network extends WeightedGraph {
  readonly degrees: Float64Array;
}

/** The graph with each node standing for itself. */
export function networkOf({ size, starts, indices, weights }: WeightedGraph): Network {
  const degrees = new Float64Array(size);
  for (let node = 0; node < size; node++) {
    for (let at = starts[node]; at < starts[node + 1]; at++) degrees[node] += weights[at];
  }
  return { size, starts, indices, weights, degrees };
}

/** The weight of the edges from some nodes to each group that they reach. The reader sets `weights` back to 0. */
export class Links {
  readonly weights: Float64Array;
  readonly groups: Int32Array;

  constructor(size: number) {
    this.weights = new Float64Array(size);
    this.groups = new Int32Array(size + 1);
  }

  /** Adds the edges of `node`, where `count` groups are reached so far. Returns the new count. */
  add({ starts, indices, weights }: Network, node: number, groupOf: Int32Array, count: number): number {
    const { weights: sums, groups } = this;
    for (let at = starts[node], end = starts[node + 1]; at < end; at++) {
      const group = groupOf[indices[at]];
      const before = sums[group];
      const weight = weights[at];
      // Written without a branch, which would be mispredicted half the time.
      groups[count] = group;
      count += +(before === 0) & +(weight > 0);
      sums[group] = before + weight;
    }
    return count;
  }
}

/** Renumbers groups, which are below `bound`, from 0 by first appearance. Returns how many there are. */
export function renumber(groupOf: Int32Array, bound = groupOf.length): number {
  const numbers = new Int32Array(bound);
  let count = 0;
  for (let node = 0; node < groupOf.length; node++) {
    numbers[groupOf[node]] ||= ++count;
    groupOf[node] = numbers[groupOf[node]] - 1;
  }
  return count;
}

/** The network with one node for each of `size` groups. */
export function aggregate(network: Network, groupOf: Int32Array, size: number): Network {
  const members = groupByLabel(groupOf, size);
  const starts = new Int32Array(size + 1);
  const indices = new Int32Array(Math.min(network.indices.length, size * size));
  const weights = new Float32Array(indices.length);
  const degrees = new Float64Array(size);
  const links = new Links(size);
  for (let group = 0, end = 0; group < size; group++) {
    let count = 0;
    for (let at = members.starts[group]; at < members.starts[group + 1]; at++) {
      degrees[group] += network.degrees[members.order[at]];
      count = links.add(network, members.order[at], groupOf, count);
    }
    for (let at = 0; at < count; at++) {
      const other = links.groups[at];
      if (other !== group) {
        indices[end] = other;
        weights[end++] = links.weights[other];
      }
      links.weights[other] = 0;
    }
    starts[group + 1] = end;
  }
  const edges = starts[size];
  return { size, starts, indices: indices.subarray(0, edges), weights: weights.subarray(0, edges), degrees };
}

/** The total degree of each of `count` groups. */
export function groupDegrees({ size, degrees }: Network, groupOf: Int32Array, count = size): Float64Array {
  const totals = new Float64Array(count);
  for (let node = 0; node < size; node++) totals[groupOf[node]] += degrees[node];
  return totals;
}
