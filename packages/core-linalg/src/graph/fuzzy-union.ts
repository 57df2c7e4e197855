import { checkResult } from '@clusterlens/core/internal';
import type { NeighbourGraph, WeightedGraph } from './graphs';
import { undirected } from './undirected';

/** A row's bandwidth is at least this share of its mean distance, for rows whose ties alone exceed the target. */
const LEAST_BANDWIDTH = 1e-3;
const TOLERANCE = 1e-5;
const MOST_STEPS = 64;

/**
 * How strongly each row holds each of its neighbours: exp(−(distance − ρ) / σ), where ρ is its least distance above 0
 * and σ makes the sum log₂(neighbours + 1) (McInnes, Healy & Melville 2018, who count the row among its neighbours).
 */
export function fuzzyMemberships(graph: Pick<NeighbourGraph, 'distances' | 'neighbours'>): Float32Array {
  checkResult('fuzzyMemberships', graph, ['neighbours'], 'the result of neighbourGraph');
  const { distances, neighbours } = graph;
  const memberships = new Float32Array(distances.length).fill(1);
  const target = Math.log2(neighbours + 1);
  for (let first = 0; first < distances.length; first += neighbours) {
    const end = first + neighbours;
    let [nearest, mean] = [0, 0];
    for (let at = first; at < end; at++) {
      nearest ||= distances[at];
      mean += distances[at] / (neighbours + 1);
    }
    if (distances[end - 1] === nearest) continue;
    // The log of the sum is convex in the rate 1 / σ, so Newton's steps from 0 never overshoot.
    const fastest = 1 / (LEAST_BANDWIDTH * mean);
    for (let step = 0, rate = 0; step < MOST_STEPS; step++) {
      let [sum, slope] = [0, 0];
      for (let at = first; at < end; at++) {
        const gap = Math.max(0, distances[at] - nearest);
        const membership = rate && gap ? Math.exp(-gap * rate) : 1;
        memberships[at] = membership;
        sum += membership;
        slope += gap * membership;
      }
      if (sum - target < TOLERANCE || rate === fastest) break;
      rate = Math.min(fastest, rate + (Math.log(sum / target) * sum) / slope);
    }
  }
  return memberships;
}

/** UMAP's graph: two rows that hold each other by a and b are linked by a + b − ab. */
export const fuzzyUnionGraph = (graph: NeighbourGraph): WeightedGraph =>
  undirected(graph, fuzzyMemberships(graph), (a, b) => a + b - a * b);
