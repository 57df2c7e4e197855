import { indicesBelow, type Points, type Random } from '@clusterlens/core';
import { layoutFields } from '../generated/layouts';
import { umapLayoutKernels } from '../generated/umap-layout';
import type { WeightedGraph } from '../graph/graphs';
import { degreesOf } from '../graph/spectrum';
import { inParallel } from '../threads/in-parallel';
import { padded, type Workspace, withWorkspace } from '../wasm/workspace';
import type { Curve } from './curve';

/** The partners of this many epochs are drawn once and then reused, so weights count to the nearest 1/16. */
const ROUNDS = 16;
/** Coprime with the rounds: an edge's turns are spread over them rather than bunched. */
const ROUND_STRIDE = 7;
/** Half the usual learning rate, since a step's six forces act at once. More shakes even sheets apart. */
const FIRST_RATE = 0.5;

const seedFrom = (random: Random) => random.integer(2 ** 31);

/** Groups nodes of like degree in fours. In an epoch, a group takes as many steps as its mean degree. */
function schedule(space: Workspace, graph: WeightedGraph) {
  const { size } = graph;
  const degrees = degreesOf(graph);
  const nodes = indicesBelow(size).sort((a, b) => degrees[a] - degrees[b]);
  const ranks = space.i32(size);
  const shares = space.f32(padded(size, 4));
  const firstSteps = space.i32(shares.length / 4 + 1);
  for (let group = 0; 4 * group < size; group++) {
    const members = nodes.subarray(4 * group, 4 * group + 4);
    const steps = Math.round(members.reduce((sum, node) => sum + degrees[node], 0) / members.length) || 1;
    firstSteps[group + 1] = firstSteps[group] + steps;
    for (let lane = 0; lane < members.length; lane++) {
      ranks[members[lane]] = 4 * group + lane;
      shares[4 * group + lane] = degrees[members[lane]] / steps;
    }
  }
  return { nodes: space.copy(Int32Array, nodes), ranks, shares, firstSteps };
}

/** Moves the nodes from `start` to lower UMAP's cross-entropy. The graph's weights are at most 1. */
export function descend(
  graph: WeightedGraph,
  start: Points,
  { a, b, epochs }: Curve & { epochs: number },
  random: Random,
): Points {
  const { rows: size, columns: dimensions } = start;
  const kernels = umapLayoutKernels();
  return withWorkspace('umap', (space) => {
    const { nodes, ranks, shares, firstSteps } = schedule(space, graph);
    const groups = firstSteps.length - 1;
    const steps = firstSteps[groups];
    const stride = padded(size + 3, 16);
    const [moving, standing] = [space.f32(dimensions * stride), space.f32(dimensions * stride)];
    const partners = space.i32(4 * ROUNDS * steps);
    const layout = space.struct(layoutFields, {
      size,
      dimensions,
      stride: 4 * stride,
      moving,
      standing,
      firstSteps,
      steps,
      partners,
      rounds: ROUNDS,
      shares,
    }).byteOffset;
    inParallel(
      kernels.drawPartners,
      { count: size, grain: 1024, work: 8 * partners.length },
      layout,
      space.copy(Int32Array, graph.starts).byteOffset,
      space.copy(Int32Array, graph.indices).byteOffset,
      space.copy(Float32Array, graph.weights).byteOffset,
      nodes.byteOffset,
      ranks.byteOffset,
      seedFrom(random),
    );

    const placeOf = (at: number) => (at % dimensions) * stride + ranks[Math.floor(at / dimensions)];
    for (let at = 0; at < start.data.length; at++) moving[placeOf(at)] = start.data[at];
    const split = { count: groups, grain: 64, work: 100 * steps * (dimensions + 2) };
    for (let epoch = 0; epoch < epochs; epoch++) {
      standing.set(moving);
      for (let axis = 0; axis < standing.length; axis += stride)
        standing.copyWithin(axis + size, axis, axis + 3);
      const round = (epoch * ROUND_STRIDE) % ROUNDS;
      // Falling as a square leaves many calm epochs at the end, which settle the nearest neighbours.
      const rate = FIRST_RATE * (1 - epoch / epochs) ** 2;
      inParallel(kernels.descend, split, layout, round, rate, a, b, seedFrom(random));
    }
    return { data: start.data.map((_, at) => moving[placeOf(at)]), rows: size, columns: dimensions };
  });
}
