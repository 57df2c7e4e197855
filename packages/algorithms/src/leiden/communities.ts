import { indicesBelow, type Random, sumOf } from '@clusterlens/core';
import { moveNodes, refine } from './moves';
import { aggregate, type Network, renumber } from './network';

/** Passes end once one raises the modularity by less than this. */
const TOLERANCE = 3e-3;

/** On small graphs passes cost little, so they go on until they have met this many edges or gain nothing. */
const FREE_EDGES = 2e5;

/** Nodes are visited at random within windows of so many, whose edges stay in the cache. */
const WINDOW = 2048;

function visitingOrder(size: number, random: Random): Int32Array {
  const order = new Int32Array(size);
  for (let first = 0; first < size; first += WINDOW) {
    const count = Math.min(WINDOW, size - first);
    order.set(
      random.sample(count, count).map((node) => first + node),
      first,
    );
  }
  return order;
}

/** One pass of the Leiden algorithm. Its communities are the nodes of the last aggregate, so each is connected. */
function improve(network: Network, start: Int32Array, penalty: number, random: Random) {
  const levels: Int32Array[] = [];
  let [level, communityOf, gained] = [network, start, 0];
  for (;;) {
    const order = visitingOrder(level.size, random);
    gained += moveNodes(level, communityOf, penalty, order);
    const pieceOf = refine(level, communityOf, penalty, order);
    const pieces = renumber(pieceOf);
    if (pieces === level.size) break;
    const lifted = new Int32Array(pieces);
    for (let node = 0; node < level.size; node++) lifted[pieceOf[node]] = communityOf[node];
    renumber(lifted, level.size);
    levels.push(pieceOf);
    [level, communityOf] = [aggregate(level, pieceOf, pieces), lifted];
  }
  let labels = indicesBelow(level.size);
  for (const pieceOf of levels.reverse()) {
    for (let node = 0; node < pieceOf.length; node++) pieceOf[node] = labels[pieceOf[node]];
    labels = pieceOf;
  }
  return { labels, top: level, gained };
}

/** Communities of high modularity, improved from those in `start`, which is left as it is. */
export function findCommunities(
  network: Network,
  resolution: number,
  random: Random,
  start?: Int32Array,
): { labels: Int32Array; modularity: number } {
  const total = sumOf(network.degrees);
  if (total === 0) return { labels: indicesBelow(network.size), modularity: 0 };
  let from = start?.slice() ?? indicesBelow(network.size);
  for (let met = network.indices.length; ; met += network.indices.length) {
    const { labels, top, gained } = improve(network, from, resolution / total, random);
    from = labels;
    const cut = sumOf(top.weights) / total;
    // No further move can gain more than the weight between the communities.
    const promise = Math.min(cut, (2 * gained) / total);
    if (promise > (met < FREE_EDGES ? 0 : TOLERANCE)) continue;
    const expected = sumOf(top.degrees.map((degree) => (degree / total) ** 2));
    return { labels, modularity: 1 - cut - resolution * expected };
  }
}
