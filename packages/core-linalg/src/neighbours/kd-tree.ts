import { type Distance, type Input, indicesBelow, isDissimilarity, type Points } from '@clusterlens/core';
import { kernelRows } from '../distances/euclidean-form';
import { isEuclideanMeasure } from '../distances/kernel-measures';
import { pack } from '../distances/panels';
import { kdTreeKernels } from '../generated/kd-tree';
import { treeFields } from '../generated/layouts';
import { inParallel, type Split } from '../threads/in-parallel';
import { threadCount } from '../threads/settings';
import { padded, type Workspace, withWorkspace } from '../wasm/workspace';

/** Below this many levels from the panels, a subtree fits in the cache and is split in one go. */
const CACHED_LEVELS = 8;

/** From this many columns, a sketch saves more than it costs. See assembly/lib/sketch.ts. */
const SKETCHED_COLUMNS = 8;

/** Boxes rule out less as columns are added, so leaves grow, and the search turns into a plain scan by degrees. */
const panelsPerLeaf = (columns: number) => Math.min(16, Math.ceil(columns / 3));

/** Rows sorted into nested boxes, for as long as the workspace lasts. See assembly/lib/kd-tree.ts. */
export class KdTree {
  /** What kernels know it by. */
  readonly address: number;
  readonly rows: number;
  readonly columns: number;
  readonly packets: number;
  readonly nodes: number;
  readonly isSketched: boolean;
  /** The row at each place. */
  readonly order: Int32Array;

  constructor(
    readonly space: Workspace,
    points: Input,
    distance: Distance,
    readonly measure: number,
  ) {
    const form = kernelRows(points, distance);
    const { rows, columns } = form;
    this.rows = rows;
    this.columns = columns;
    this.packets = Math.ceil(rows / 8);
    const leafLevel = Math.max(0, Math.floor(Math.log2(this.packets / panelsPerLeaf(columns))));
    const firstLeaf = 2 ** leafLevel;
    this.nodes = 2 * firstLeaf;
    this.order = space.copy(Int32Array, indicesBelow(rows));
    const fields = {
      rows,
      columns,
      measure,
      firstLeaf,
      order: this.order,
      boxes: space.reserve(Float64Array, 2 * columns * this.nodes),
      cuts: space.f64(firstLeaf),
      cutColumns: space.i32(firstLeaf),
    };
    // Gower's codes have gaps and are no coordinates: its rows stay as they are, and its boxes rule nothing out.
    if (!isDissimilarity(points))
      withWorkspace(space.who, (inner) =>
        this.#sort(inner, inner.struct(treeFields, { ...fields, panels: 0, sketches: 0 }).byteOffset, form),
      );
    this.isSketched = isEuclideanMeasure(measure) && columns >= SKETCHED_COLUMNS;
    const sketches = this.isSketched ? space.i32((this.packets + 1) * (8 + 4 * padded(columns, 4))) : 0;
    this.address = space.struct(treeFields, {
      ...fields,
      panels: pack(space, form, this.order),
      sketches,
    }).byteOffset;
    for (let level = leafLevel; level >= 0; level--) {
      inParallel(kdTreeKernels().fitBoxes, { count: 2 ** level, grain: 256, work: 0 }, this.address, level);
    }
    if (this.isSketched) kdTreeKernels().drawSketches(this.address);
  }

  #sort(space: Workspace, address: number, { data, rows }: Points): void {
    const [values, keys] = [space.copy(Float64Array, data), space.reserve(Float64Array, rows)];
    const depth = Math.ceil(Math.log2(this.packets));
    for (let level = 0, levels = 1; level < depth; level += levels) {
      if (depth - level <= CACHED_LEVELS) levels = depth - level;
      const split = { count: 2 ** level, grain: 1, work: 30 * rows * levels };
      inParallel(
        kdTreeKernels().splitNodes,
        split,
        address,
        level,
        levels,
        values.byteOffset,
        keys.byteOffset,
      );
    }
  }

  /** How to share out one search of this tree by each packet of `queries`, where each row meets `near` rows or more. */
  searches(queries: KdTree = this, near = 0): Split {
    const met = Math.min(this.rows, (16 + near) * 2 ** Math.min(this.columns / 2 + 1, 30));
    const work = queries.rows * met * (this.columns + 4);
    return { count: queries.packets, grain: Math.max(1, Math.min(256, queries.packets >> 5)), work };
  }

  /** The address of `doubles` of room for each thread. */
  scratch(doubles: number): number {
    return this.space.reserve(Float64Array, threadCount() * doubles).byteOffset;
  }

  /** One value per row, moved to its place. The places that fill up the last panel get `filling`. */
  byPlace(values: ArrayLike<number>, filling = 0): Float64Array {
    const { order } = this;
    const placed = this.space.reserve(Float64Array, 8 * this.packets).fill(filling, order.length);
    for (let place = 0; place < order.length; place++) placed[place] = values[order[place]];
    return placed;
  }

  /** The least of the values, given by place, in each node. */
  leastPerNode(placed: Float64Array): Float64Array {
    const least = this.space.reserve(Float64Array, this.nodes);
    kdTreeKernels().leastPerNode(this.address, placed.byteOffset, least.byteOffset);
    return least;
  }
}
