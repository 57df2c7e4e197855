import type { PairMeasure } from '@clusterlens/core';
import { stagedRowsKernels } from '../../generated/staged-rows';
import { inParallel } from '../../threads/in-parallel';
import { threadCount } from '../../threads/settings';
import { withWorkspace } from '../../wasm/workspace';
import { countOf, hasKernel, type KernelRows, type Source } from './source';
import { Stage } from './stage';

/** Lists of rows, one after the other. The first of each is to be measured against the rest. */
export interface Groups {
  readonly starts: Int32Array;
  readonly members: Int32Array;
}

/** So many cells are staged at a time. Groups that follow one another should share rows, or they are staged again. */
const STAGED_CELLS = 2 ** 22;

function measureStaged(source: KernelRows, { starts, members }: Groups): Float64Array {
  const [count, { columns }] = [countOf(source), source.points];
  const distances = new Float64Array(members.length);
  let largest = 0;
  for (let group = 1; group < starts.length; group++)
    largest = Math.max(largest, starts[group] - starts[group - 1]);
  withWorkspace('neighbourGraph', (space) => {
    const capacity = Math.min(count, Math.max(Math.ceil(STAGED_CELLS / columns), count >> 2)) + largest;
    const stage = new Stage(space, source, capacity);
    const slotOf = space.reserve(Int32Array, count).fill(-1);
    const slots = space.reserve(Int32Array, Math.min(members.length, 2 ** 20 + largest));
    const measured = space.reserve(Float64Array, slots.length);
    const scratch = space.f64(threadCount() * 16 * (columns + 2)).byteOffset;
    const bounds = space.reserve(Int32Array, starts.length);
    for (let first = 0, end = 0; first < starts.length - 1; first = end) {
      const offset = starts[first];
      while (
        end < starts.length - 1 &&
        starts[end + 1] - offset <= slots.length &&
        stage.filled + largest <= capacity
      ) {
        for (let at = starts[end]; at < starts[end + 1]; at++) {
          const row = members[at];
          if (slotOf[row] < 0) {
            slotOf[row] = stage.filled;
            stage.add(row, row + 1);
          }
          slots[at - offset] = slotOf[row];
        }
        end++;
        bounds[end - first] = starts[end] - offset;
      }
      bounds[0] = 0;
      stage.close();
      const split = { count: end - first, grain: 256, work: 4 * (starts[end] - offset) * columns };
      const arrays = [bounds.byteOffset, slots.byteOffset, measured.byteOffset, scratch] as const;
      inParallel(stagedRowsKernels().measureGroups, split, stage.address, source.measure, ...arrays);
      distances.set(measured.subarray(0, starts[end] - offset), offset);
      while (stage.filled > 0) slotOf[stage.held[--stage.filled]] = -1;
    }
  });
  return distances;
}

/** For each member, its exact distance from the first of its group. */
export function measureGroups(source: Source, groups: Groups): Float64Array {
  if (hasKernel(source)) return measureStaged(source, groups);
  const { starts, members } = groups;
  const distances = new Float64Array(members.length);
  for (let group = 0; group < starts.length - 1; group++) {
    for (let at = starts[group] + 1; at < starts[group + 1]; at++)
      distances[at] = (source.measure as PairMeasure)(members[starts[group]], members[at]);
  }
  return distances;
}
