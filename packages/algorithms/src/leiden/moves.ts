// The two kinds of move of the Leiden algorithm. Joining a community gains the weight of the links to it, less
// `penalty` × the node's degree × the community's degree, where `penalty` is the resolution over the total degree.
import { indicesBelow } from '@clusterlens/core';
import { groupDegrees, Links, type Network } from './network';

/** A move must gain this share of the node's degree, so that rounding cannot send nodes round in a circle. */
const LEAST_GAIN = 1e-6;

/** Later moves gain little that the aggregates would not, so a large network gets only so many visits per node. */
const SWEEPS = 2;
const FREE_VISITS = 2e4;

/**
 * Moves nodes to their best community, first in `order` and then wherever a neighbour has moved.
 * Returns the total gain.
 */
export function moveNodes(
  network: Network,
  communityOf: Int32Array,
  penalty: number,
  order: Int32Array,
): number {
  const { size, starts, indices, degrees } = network;
  const totals = groupDegrees(network, communityOf);
  const sizes = new Int32Array(size);
  for (let node = 0; node < size; node++) sizes[communityOf[node]]++;
  const unused: number[] = [];
  for (let community = 0; community < size; community++) if (sizes[community] === 0) unused.push(community);
  const links = new Links(size);
  const { weights, groups } = links;
  const queue = new Int32Array(size + 1);
  queue.set(order);
  const isQueued = new Uint8Array(size).fill(1);
  let [head, tail, gained] = [0, size, 0];
  for (let visits = Math.max(SWEEPS * size, FREE_VISITS); visits > 0 && head !== tail; visits--) {
    const node = queue[head];
    head = head === size ? 0 : head + 1;
    isQueued[node] = 0;
    const own = communityOf[node];
    const cost = penalty * degrees[node];
    const count = links.add(network, node, communityOf, 0);
    const staying = weights[own] - cost * (totals[own] - degrees[node]);
    let best = own;
    let most = staying + LEAST_GAIN * degrees[node];
    for (let at = 0; at < count; at++) {
      const community = groups[at];
      const gain = weights[community] - cost * totals[community];
      weights[community] = 0;
      if (gain > most) {
        best = community;
        most = gain;
      }
    }
    if (most < 0 && sizes[own] > 1) {
      best = unused.pop() as number;
      most = 0;
    }
    if (best === own) continue;
    gained += most - staying;
    communityOf[node] = best;
    totals[own] -= degrees[node];
    totals[best] += degrees[node];
    sizes[best]++;
    if (--sizes[own] === 0) unused.push(own);
    for (let at = starts[node], end = starts[node + 1]; at < end; at++) {
      const other = indices[at];
      queue[tail] = other;
      const joins = (isQueued[other] ^ 1) & +(communityOf[other] !== best);
      isQueued[other] |= joins;
      tail += joins;
      if (tail > size) tail = 0;
    }
  }
  return gained;
}

/** Splits the communities into connected pieces: in `order`, each node that is still alone joins its best piece. */
export function refine(
  network: Network,
  communityOf: Int32Array,
  penalty: number,
  order: Int32Array,
): Int32Array {
  const { size, degrees } = network;
  const pieceOf = indicesBelow(size);
  const totals = degrees.slice();
  const isJoined = new Uint8Array(size);
  const links = new Links(size);
  const { weights, groups } = links;
  for (let turn = 0; turn < size; turn++) {
    const node = order[turn];
    if (isJoined[node]) continue;
    const count = links.add(network, node, pieceOf, 0);
    let best = node;
    let most = 0;
    for (let at = 0; at < count; at++) {
      const piece = groups[at];
      const gain = weights[piece] - penalty * degrees[node] * totals[piece];
      weights[piece] = 0;
      // A piece is named after its first node.
      if (gain >= most && communityOf[piece] === communityOf[node]) {
        best = piece;
        most = gain;
      }
    }
    if (best === node) continue;
    pieceOf[node] = best;
    totals[best] += degrees[node];
    isJoined[best] = 1;
  }
  return pieceOf;
}
