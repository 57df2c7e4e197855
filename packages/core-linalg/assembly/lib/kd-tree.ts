// A k-d tree over panels. The root is node 1, node i has the children 2i and 2i + 1, and each level shares the panels
// out evenly. A "place" is a row's position in the tree's order.
// The 8 rows of a panel, a "packet", search together: they test each box in one go, and load each leaf once.
import { filledLanes, lanesAtMost } from './lanes';
import { getF64, getI32, rowAt } from './memory';
import {
  accumulate,
  CHEBYSHEV,
  finish,
  GOWER,
  HALF_SQUARED,
  MANHATTAN,
  packedRow,
  panelDistances,
  SQUARED,
} from './panel';
import { mayBeWithin } from './sketch';

/** Written by src/neighbours/kd-tree.ts, in this order. */
@unmanaged
export class Tree {
  rows: i32 = 0;
  columns: i32 = 0;
  measure: i32 = 0;
  firstLeaf: i32 = 0;
  /** The row at each place. */
  order: usize = 0;
  /** Per node, the least and greatest value of each column in turn. */
  boxes: usize = 0;
  cuts: usize = 0;
  cutColumns: usize = 0;
  panels: usize = 0;
  /** 0 if there are none. */
  sketches: usize = 0;
}

function panelAfter(tree: Tree, node: i32, nodes: i32): i32 {
  const level = 31 - clz(node);
  return i32((i64(node + nodes - (1 << level)) * i64((tree.rows + 7) >> 3)) >> i64(level));
}

export function firstPanel(tree: Tree, node: i32): i32 {
  return panelAfter(tree, node, 0);
}

export function endPanel(tree: Tree, node: i32): i32 {
  return panelAfter(tree, node, 1);
}

export function endPlace(tree: Tree, node: i32): i32 {
  return min(endPanel(tree, node) << 3, tree.rows);
}

export function panelAt(tree: Tree, panel: i32): usize {
  return rowAt(tree.panels, panel << 3, tree.columns);
}

/** A walk needs no stack: its low half is the node, and its high half has a bit for each sibling still to visit. */
export const ROOT: u64 = 1;

/** A walk of the whole tree that starts at the leaf of one of its panels and works outwards. */
export function walkTo(tree: Tree, panel: i32): u64 {
  const leaves = u64(tree.firstLeaf);
  return ((leaves - 1) << 32) | (leaves + (u64(panel + 1) * leaves - 1) / u64((tree.rows + 7) >> 3));
}

/** Steps down to the child on the packet's side of the cut. */
export function descend(tree: Tree, walk: u64, packet: usize): u64 {
  const node = i32(walk);
  const isRight = getF64(packet, getI32(tree.cutColumns, node) << 3) > getF64(tree.cuts, node);
  return (walk << 1) | (u64(1) << 32) | u64(isRight);
}

/** Steps past the node and all below it. The walk is 0 when it is over. */
export function skip(walk: u64): u64 {
  const pending = u32(walk >> 32);
  const up = ctz(pending);
  return pending ? (u64((pending >> up) ^ 1) << 32) | u64((u32(walk) >> up) ^ 1) : 0;
}

function outside(x: v128, low: v128, high: v128): v128 {
  return f64x2.sub(x, f64x2.pmin(f64x2.pmax(x, low), high));
}

function sweepBox(step: i32, measure: i32, packet: usize, box: usize, columns: i32, out: usize): void {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  const end = box + (usize(columns) << 4);
  for (let side = box, at = packet; side < end; side += 16, at += 64) {
    const low = v128.load64_splat(side);
    const high = v128.load64_splat(side, 8);
    a = accumulate(step, a, outside(v128.load(at), low, high));
    b = accumulate(step, b, outside(v128.load(at, 16), low, high));
    c = accumulate(step, c, outside(v128.load(at, 32), low, high));
    d = accumulate(step, d, outside(v128.load(at, 48), low, high));
  }
  v128.store(out, finish(measure, a));
  v128.store(out, finish(measure, b), 16);
  v128.store(out, finish(measure, c), 32);
  v128.store(out, finish(measure, d), 48);
}

/** Writes the 8 distances from a packet to a node's box. They round as distances to rows do, so none is too long. */
export function boxDistances(tree: Tree, packet: usize, node: i32, out: usize): void {
  const columns = tree.columns;
  const measure = tree.measure;
  const box = rowAt(tree.boxes, node, 2 * columns);
  if (measure <= HALF_SQUARED) sweepBox(SQUARED, measure, packet, box, columns, out);
  else if (measure === CHEBYSHEV) sweepBox(CHEBYSHEV, CHEBYSHEV, packet, box, columns, out);
  else sweepBox(MANHATTAN, MANHATTAN, packet, box, measure >= GOWER ? 0 : columns, out);
}

/** The rows of a panel within `bound` of the row at `place` of `queries`. If there are any, `out` has the 8 distances. */
export function rowsWithin(tree: Tree, queries: Tree, place: i32, panel: i32, bound: f64, out: usize): i32 {
  const columns = tree.columns;
  const isSketched = tree.sketches !== 0 && tree === queries;
  if (isSketched && !mayBeWithin(tree.sketches, columns, tree.measure, place, panel, bound)) return 0;
  panelDistances(tree.measure, packedRow(queries.panels, place, columns), panelAt(tree, panel), columns, out);
  return lanesAtMost(out, bound) & filledLanes(panel, tree.rows);
}
