// UMAP's stochastic gradient descent, four nodes at a time. Coordinates are float32, one array per dimension.
// A node moves only itself, and sees the others where they stood when the epoch began, so threads cannot race.
import { getI32, setI32 } from '../lib/memory';

/** The fields are those that src/umap/descent.ts writes. Nodes are in the order of their total weight. */
@unmanaged
class Layout {
  size: i32 = 0;
  dimensions: i32 = 0;
  /** The bytes from one dimension's array to the next. */
  stride: usize = 0;
  moving: usize = 0;
  standing: usize = 0;
  /** For each group of four nodes, its first step of an epoch. A step pulls each of the four towards one partner. */
  firstSteps: usize = 0;
  /** The steps of all groups. */
  steps: i32 = 0;
  /** The partners, by round, step and lane. */
  partners: usize = 0;
  rounds: i32 = 0;
  /** For each node, its total weight over its group's steps: near 1. */
  shares: usize = 0;
}

/** No single force is larger than this along any dimension. */
const MOST_FORCE: f32 = 4;

function mix(word: u32): u32 {
  const a = (word ^ (word >>> 16)) * 0x85ebca6b;
  const b = (a ^ (a >>> 13)) * 0xc2b2ae35;
  return b ^ (b >>> 16);
}

function getF32(array: usize, index: i32): f32 {
  return load<f32>(array + (usize(index) << 2));
}

/**
 * Draws the partners of nodes `from`..`to` in proportion to their weights, by systematic sampling, and deals them out
 * to the rounds. `nodes` gives the graph's number for each node, and `ranks` the reverse.
 */
export function drawPartners(
  from: i32,
  to: i32,
  _thread: i32,
  layout: Layout,
  starts: usize,
  indices: usize,
  weights: usize,
  nodes: usize,
  ranks: usize,
  seed: u32,
): void {
  for (let rank = from; rank < to; rank++) {
    const first = getI32(layout.firstSteps, rank >> 2);
    const last = getI32(layout.firstSteps, (rank >> 2) + 1);
    const node = getI32(nodes, rank);
    const end = getI32(starts, node + 1);
    const spacing = f64(getF32(layout.shares, rank)) / layout.rounds;
    let ahead = (spacing * mix(seed + rank)) / 4294967296.0;
    let edge = getI32(starts, node) - 1;
    let partner = rank;
    for (let step = first; step < last; step++) {
      for (let round = 0; round < layout.rounds; round++, ahead += spacing) {
        while (ahead >= 0 && edge + 1 < end) {
          ahead -= getF32(weights, ++edge);
          partner = getI32(ranks, getI32(indices, edge));
        }
        setI32(layout.partners, 4 * (round * layout.steps + step) + (rank & 3), partner);
      }
    }
  }
}

/** The bits of a float are nearly its logarithm, so a·xᵇ is nearly a line in them: within 6%, far below the noise. */
function kernelPower(squared: v128, slope: v128, intercept: v128): v128 {
  return i32x4.add(i32x4.mul(i32x4.shr_u(squared, 10), slope), intercept);
}

function gather(coordinates: usize, partners: usize): v128 {
  let lanes = v128.load32_zero(coordinates + (usize(getI32(partners, 0)) << 2));
  lanes = v128.load32_lane(coordinates + (usize(getI32(partners, 1)) << 2), lanes, 1);
  lanes = v128.load32_lane(coordinates + (usize(getI32(partners, 2)) << 2), lanes, 2);
  return v128.load32_lane(coordinates + (usize(getI32(partners, 3)) << 2), lanes, 3);
}

function addSquare(sum: v128, own: v128, other: v128): v128 {
  const gap = f32x4.sub(own, other);
  return f32x4.add(sum, f32x4.mul(gap, gap));
}

/** 2b / ((0.001 + d²)(1 + a·d²ᵇ)) */
function repulsion(squared: v128, twiceB: v128, slope: v128, intercept: v128): v128 {
  const heavy = f32x4.add(f32x4.splat(1), kernelPower(squared, slope, intercept));
  return f32x4.div(twiceB, f32x4.mul(f32x4.add(squared, f32x4.splat(0.001)), heavy));
}

function force(strength: v128, own: v128, other: v128): v128 {
  const free = f32x4.mul(strength, f32x4.sub(own, other));
  return f32x4.pmin(f32x4.pmax(free, f32x4.splat(-MOST_FORCE)), f32x4.splat(MOST_FORCE));
}

/** The offset of four neighbouring nodes anywhere. The first three nodes are repeated after the last. */
function anyNodes(word: u32, size: i32): usize {
  return usize((u64(word) * u64(size)) >> 32) << 2;
}

/** One epoch for groups `from`..`to`. Each step has one attraction and five repulsions, as in McInnes et al. (2018). */
export function descend(
  from: i32,
  to: i32,
  _thread: i32,
  layout: Layout,
  round: i32,
  rate: f32,
  a: f32,
  b: f32,
  seed: u32,
): void {
  const size = layout.size;
  const stride = layout.stride;
  const standing = layout.standing;
  const end = standing + stride * layout.dimensions;
  const exponent = i32(nearest(b * 1024));
  const slope = i32x4.splat(exponent);
  const intercept = i32x4.splat(reinterpret<i32>(a) - exponent * (reinterpret<i32>(f32(1)) >> 10));
  const twiceB = f32x4.splat(2 * b);
  for (let group = from; group < to; group++) {
    const own = layout.moving + (usize(group) << 4) - standing;
    const pace = f32x4.mul(f32x4.splat(rate), v128.load(layout.shares + (usize(group) << 4)));
    const last = getI32(layout.firstSteps, group + 1);
    for (let step = getI32(layout.firstSteps, group); step < last; step++) {
      const partners = layout.partners + (usize(round * layout.steps + step) << 4);
      const word = mix(seed + step);
      const other1 = anyNodes(word, size);
      const other2 = anyNodes(word * 0x9e3779b1, size);
      const other3 = anyNodes(word * 0x2c9277b5, size);
      const other4 = anyNodes(word * 0xadb4a92d, size);
      const other5 = anyNodes(word * 0x915f77f5, size);
      // The floor keeps the powers of coinciding nodes within the range of float32.
      let s0 = f32x4.splat(1e-10);
      let s1 = s0;
      let s2 = s0;
      let s3 = s0;
      let s4 = s0;
      let s5 = s0;
      for (let axis = standing; axis < end; axis += stride) {
        const x = v128.load(axis + own);
        s0 = addSquare(s0, x, gather(axis, partners));
        s1 = addSquare(s1, x, v128.load(axis + other1));
        s2 = addSquare(s2, x, v128.load(axis + other2));
        s3 = addSquare(s3, x, v128.load(axis + other3));
        s4 = addSquare(s4, x, v128.load(axis + other4));
        s5 = addSquare(s5, x, v128.load(axis + other5));
      }
      // −2b·a·d²ᵇ / (d²(1 + a·d²ᵇ))
      const power = kernelPower(s0, slope, intercept);
      s0 = f32x4.div(f32x4.mul(twiceB, power), f32x4.mul(s0, f32x4.sub(f32x4.splat(-1), power)));
      s1 = repulsion(s1, twiceB, slope, intercept);
      s2 = repulsion(s2, twiceB, slope, intercept);
      s3 = repulsion(s3, twiceB, slope, intercept);
      s4 = repulsion(s4, twiceB, slope, intercept);
      s5 = repulsion(s5, twiceB, slope, intercept);
      for (let axis = standing; axis < end; axis += stride) {
        const x = v128.load(axis + own);
        // An edge is drawn from both its ends and pulls both each time, so one end feels it twice.
        const pull = force(s0, x, gather(axis, partners));
        let sum = f32x4.add(f32x4.add(pull, pull), force(s1, x, v128.load(axis + other1)));
        sum = f32x4.add(sum, force(s2, x, v128.load(axis + other2)));
        sum = f32x4.add(sum, force(s3, x, v128.load(axis + other3)));
        sum = f32x4.add(sum, force(s4, x, v128.load(axis + other4)));
        sum = f32x4.add(sum, force(s5, x, v128.load(axis + other5)));
        v128.store(axis + own, f32x4.add(x, f32x4.mul(pace, sum)));
      }
    }
  }
}
