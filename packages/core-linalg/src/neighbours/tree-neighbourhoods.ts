import { type Distance, NOISE } from '@clusterlens/core';
import { neighbourhoodsKernels } from '../generated/neighbourhoods';
import { inParallel } from '../threads/in-parallel';
import { KdTree } from './kd-tree';
import type { Neighbourhoods } from './radius-queries';

/** As in assembly/kernels/neighbourhoods.ts. */
const UNKNOWN = -1;
const NO_MEMBERS = -2;

/** Neighbourhoods by a k-d tree. Each search stops once its answer is known, so a large radius is not slower. */
export function treeNeighbourhoods(tree: KdTree, distance: Distance, radius: number): Neighbourhoods {
  const { space, rows, order, address } = tree;
  const { countWithin, joinWithin, nameSets, lowerWithin } = neighbourhoodsKernels();
  const scratch = tree.scratch(16);
  return {
    crowded(count) {
      const others = space.i32(rows);
      const enough = Math.min(count - 1, rows);
      inParallel(countWithin, tree.searches(), address, radius, enough, others.byteOffset, scratch);
      const flags = new Uint8Array(rows);
      for (let place = 0; place < rows; place++) flags[order[place]] = Number(others[place] >= enough);
      return flags;
    },

    components(members) {
      const parents = space.reserve(Int32Array, 8 * tree.packets).fill(NO_MEMBERS);
      for (let place = 0; place < rows; place++) if (members[order[place]]) parents[place] = place;
      const shared = space.reserve(Int32Array, tree.nodes).fill(UNKNOWN);
      inParallel(
        joinWithin,
        tree.searches(),
        address,
        radius,
        parents.byteOffset,
        shared.byteOffset,
        scratch,
      );
      const rootNames = space.reserve(Int32Array, rows);
      nameSets(address, parents.byteOffset, rootNames.byteOffset);
      const names = new Int32Array(rows);
      for (let place = 0; place < rows; place++) {
        names[order[place]] = parents[place] === NO_MEMBERS ? NOISE : rootNames[parents[place]];
      }
      return names;
    },

    lowestLabels(labels, queries) {
      const asking = queries ? new KdTree(space, queries, distance, tree.measure) : tree;
      const placed = tree.byPlace(labels);
      // No label is below 0, so a place that starts there searches nothing.
      const lowest = space.f64(8 * asking.packets).fill(Infinity, 0, queries?.rows ?? 0);
      for (let place = 0; place < rows; place++) {
        if (placed[place] !== NOISE) continue;
        placed[place] = Infinity;
        if (!queries) lowest[place] = Infinity;
      }
      const least = tree.leastPerNode(placed);
      inParallel(
        lowerWithin,
        tree.searches(asking),
        address,
        asking.address,
        radius,
        placed.byteOffset,
        least.byteOffset,
        lowest.byteOffset,
        scratch,
      );
      const found = queries ? new Int32Array(queries.rows).fill(NOISE) : labels.slice();
      for (let place = 0; place < asking.rows; place++) {
        const row = asking.order[place];
        if (lowest[place] < Infinity && found[row] === NOISE) found[row] = lowest[place];
      }
      return found;
    },
  };
}
