// Where the neighbour graph falls apart, short links between its components have to be searched for.
import { createRandom, type EncodedLabels, encodeLabels, type Random } from '@clusterlens/core';
import type { DisjointSets } from '../disjoint-sets';
import type { WeightedGraph } from './graphs';
import { findNeighbourGraph, type NeighbourGraphOptions } from './neighbour-graph';
import { measureGroups } from './search/groups';
import { type Source, someRows } from './search/source';

/** The components share so many sampled rows, but each gets at least one and at most `MOST_SAMPLED`. */
const SAMPLED = 4096;
const MOST_SAMPLED = 64;

/** So many links from each component are shortened, since a walk can end in a dead end. */
const TRIES = 8;

/** A link between two components. */
export interface Bridge {
  readonly component: number;
  from: number;
  to: number;
  length: number;
}

/** What bridges are searched in. No link is shorter than the core distance of either end. */
export interface BridgeSearch {
  readonly source: Source;
  readonly options: NeighbourGraphOptions;
  readonly links: WeightedGraph;
  readonly cores: Float64Array;
}

/** The few shortest of each component's bridges. */
function shortestOfEach(bridges: Bridge[], kept: number): Bridge[] {
  const counts = new Map<number, number>();
  return bridges
    .sort((a, b) => a.length - b.length)
    .filter(({ component }) => {
      const count = counts.get(component) ?? 0;
      counts.set(component, count + 1);
      return count < kept;
    });
}

/** For a sample of each component, a bridge to the nearest sampled row of another. */
function sampleBridges(
  { source: { points }, options, cores }: BridgeSearch,
  { labels, k }: EncodedLabels,
  random: Random,
): Bridge[] {
  const share = Math.min(MOST_SAMPLED, Math.ceil(SAMPLED / k));
  const taken = new Int32Array(k);
  const sample = random.sample(points.rows, points.rows).filter((row) => taken[labels[row]]++ < share);
  // A row has fewer than `share` others of its own component, so one of its neighbours is foreign.
  const { rows, distances, neighbours } = findNeighbourGraph(someRows(points, sample), {
    ...options,
    neighbours: share,
  });
  return Array.from(sample, (from, index) => {
    let at = index * neighbours;
    while (labels[sample[rows[at]]] === labels[from]) at++;
    const to = sample[rows[at]];
    return { component: labels[from], from, to, length: Math.max(distances[at], cores[from], cores[to]) };
  });
}

/** Moves the end `to` of each bridge one link nearer to the other, then swaps the ends. Returns which grew shorter. */
function step({ source, links, cores }: BridgeSearch, labels: Int32Array, bridges: Bridge[]): boolean[] {
  const members: number[] = [];
  const starts = new Int32Array(bridges.length + 1);
  for (const [index, { from, to }] of bridges.entries()) {
    members.push(from);
    for (let at = links.starts[to]; at < links.starts[to + 1]; at++) {
      if (labels[links.indices[at]] === labels[to]) members.push(links.indices[at]);
    }
    starts[index + 1] = members.length;
  }
  const distances = measureGroups(source, { starts, members: Int32Array.from(members) });
  return bridges.map((bridge, index) => {
    const { from, length: before } = bridge;
    for (let at = starts[index] + 1; at < starts[index + 1]; at++) {
      const length = Math.max(distances[at], cores[from], cores[members[at]]);
      if (length < bridge.length) Object.assign(bridge, { to: members[at], length });
    }
    Object.assign(bridge, { from: bridge.to, to: from });
    return bridge.length < before;
  });
}

/** Short bridges that join all the `sets`, by Borůvka's rounds, each of which at least halves their number. */
export function findBridges(search: BridgeSearch, sets: DisjointSets): Bridge[] {
  const random = createRandom(search.options.seed);
  let found: Bridge[] = [];
  for (;;) {
    const components = encodeLabels(new Int32Array(search.cores.length).map((_, row) => sets.find(row)));
    if (components.k === 1) return found;
    const bridges = shortestOfEach(sampleBridges(search, components, random), TRIES);
    for (let walking = bridges; walking.length > 0; ) {
      const first = step(search, components.labels, walking);
      const second = step(search, components.labels, walking);
      walking = walking.filter((_, index) => first[index] || second[index]);
    }
    for (const { from, to } of shortestOfEach(bridges, 1)) sets.union(from, to);
    found = found.concat(bridges);
  }
}
