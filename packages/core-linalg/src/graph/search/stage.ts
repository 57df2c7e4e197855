import { type Distance, type FloatRows, takeRows } from '@clusterlens/core';
import { byKernelName } from '@clusterlens/core/internal';
import { isAngular, writeUnitRows } from '../../distances/euclidean-form';
import { stageFields } from '../../generated/layouts';
import { stagedRowsKernels } from '../../generated/staged-rows';
import { inParallel } from '../../threads/in-parallel';
import type { Workspace } from '../../wasm/workspace';
import { type KernelRows, storedCells } from './source';

/** Slots for some of the rows, where kernels can reach them. Large data passes through in turns and is never copied whole. */
export class Stage {
  /** What kernels know it by. See assembly/lib/stage.ts. */
  readonly address: number;
  readonly #values: Float32Array | Float64Array;
  readonly #source: { points: FloatRows; queries: FloatRows; distance: Distance };
  readonly #frames?: Float64Array;
  /** The row in each slot. */
  readonly held: Int32Array;
  /** The slots in use. */
  filled = 0;

  constructor(
    space: Workspace,
    source: KernelRows,
    readonly capacity: number,
  ) {
    const { distance } = source;
    const [points, queries] = [source.points, source.queries ?? source.points].map(storedCells);
    this.#source = { points, queries, distance };
    const { columns } = points;
    const isFloat32 = points.data instanceof Float32Array && queries.data instanceof Float32Array;
    this.#values = space.reserve<Float32Array | Float64Array>(
      isFloat32 ? Float32Array : Float64Array,
      capacity * columns,
    );
    this.#frames = isAngular(distance) ? space.reserve(Float64Array, 3 * capacity) : undefined;
    this.held = new Int32Array(capacity);
    const fields = { values: this.#values, isFloat32: Number(isFloat32), columns, frames: this.#frames ?? 0 };
    this.address = space.struct(stageFields, fields).byteOffset;
  }

  /** Puts rows `from`..`to` in the next slots. */
  add(from: number, to: number): void {
    const { points, queries } = this.#source;
    const { rows, columns } = points;
    if (from < rows && to > rows) {
      this.add(from, rows);
      this.add(rows, to);
      return;
    }
    const first = (from < rows ? from : from - rows) * columns;
    const { data } = from < rows ? points : queries;
    const cells = (to - from) * columns;
    const offset = this.filled * columns;
    if (cells > 32) this.#values.set(data.subarray(first, first + cells), offset);
    else for (let at = 0; at < cells; at++) this.#values[offset + at] = data[first + at];
    for (let row = from; row < to; row++) this.held[this.filled++] = row;
  }

  /** Makes the rows that were added ready to measure. */
  close(): void {
    const { points, queries, distance } = this.#source;
    if (!this.#frames || !isAngular(distance)) return;
    const split = { count: this.filled, grain: 64, work: 4 * this.filled * points.columns };
    inParallel(
      stagedRowsKernels().frameRows,
      split,
      this.address,
      Number(byKernelName(distance) === 'correlation'),
    );
    for (let slot = 0; slot < this.filled; slot++) {
      if (this.#frames[3 * slot + 2] < Infinity) continue;
      // This refuses the row, which has no direction.
      const held = this.held[slot];
      const [rows, row] = held < points.rows ? [points, held] : [queries, held - points.rows];
      writeUnitRows(takeRows(rows, [row]), distance, new Float64Array(rows.columns), row);
    }
  }
}
