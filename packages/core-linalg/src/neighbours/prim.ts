import { type Distance, type Input, indicesBelow } from '@clusterlens/core';
import { kernelRows } from '../distances/euclidean-form';
import { rowReader } from '../distances/matrix-measure';
import { measureFor } from '../distances/measure';
import { pack } from '../distances/panels';
import { frontierFields } from '../generated/layouts';
import { primKernels } from '../generated/prim';
import { inParallel } from '../threads/in-parallel';
import { padded, withWorkspace } from '../wasm/workspace';
import { type SpanningTree, shortestFirst } from './edges';

/**
 * The minimum spanning tree as Prim's algorithm grows it from row 0, for a caller that minds how ties are settled:
 * the lowest row joins first, by the edge that was found first. O(n²) time and O(n) memory.
 */
export function primSpanningTree(
  points: Input,
  distance: Distance,
  coreDistances: Float64Array,
): SpanningTree {
  const { rows } = points;
  const measure = measureFor(points, points, distance);
  const isKernel = typeof measure === 'number';
  return withWorkspace('spanningTree', (space) => {
    const columns = isKernel ? points.columns : 0;
    const order = space.copy(Int32Array, indicesBelow(rows).reverse());
    const distances = space.f64(padded(rows, 8));
    const lengths = space.f64(distances.length).fill(Infinity);
    const sources = space.i32(rows);
    const grain = padded(32768 / (columns + 4), 8);
    const frontier = space.struct(frontierFields, {
      columns,
      measure: isKernel ? measure : 0,
      panels: isKernel ? pack(space, kernelRows(points, distance), order) : 0,
      distances,
      order,
      cores: space.copy(Float64Array, coreDistances).reverse(),
      lengths,
      sources,
      grain,
      winners: space.i32(Math.ceil(rows / grain)),
    }).byteOffset;
    const { relax, admit } = primKernels();
    for (let outside = rows - 1; outside > 0; outside--) {
      if (!isKernel) rowReader(measure)(order[outside], order, distances.subarray(0, outside));
      inParallel(relax, { count: outside, grain, work: outside * (columns + 4) }, frontier, outside);
      admit(frontier, outside);
    }
    return shortestFirst({ from: sources, to: order, lengths: lengths.subarray(0, rows - 1) });
  });
}
