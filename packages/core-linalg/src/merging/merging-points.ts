import { indicesBelow, type Points } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { mergingFields } from '../generated/layouts';
import { mergingPointsKernels } from '../generated/merging-points';
import { sampleMedians, scaleFor } from '../matrix/centered';
import { inParallel } from '../threads/in-parallel';
import { padded, type Workspace, withWorkspace } from '../wasm/workspace';

/** A point's cheapest partner; −1 at a cost of Infinity if it has none. */
export interface Partner {
  readonly id: number;
  readonly cost: number;
}

const SHEET = 32;
/** The share of removed points from which closing the gaps pays. */
const MOST_REMOVED = 1 / 16;
/** A search is split in two or four from this much work a part. */
const CHUNK_WORK = 2e4;
const MOST_CHUNKS = 4;

/**
 * Points that merge pairwise, each known by its first row. Joining two costs their squared distance over the
 * sum of their "ease", which starts at ½. See assembly/kernels/merging-points.ts.
 */
export class MergingPoints {
  readonly #columns: number;
  readonly #scale: number;
  readonly #exact: Float64Array;
  readonly #eases: Float64Array;
  /** The points that are left, in the order of their ids. */
  readonly #idAt: Int32Array;
  readonly #placeOf: Int32Array;
  readonly #results: Float64Array;
  readonly #pointer: number;
  #count: number;
  #removed = 0;

  constructor(space: Workspace, points: Points) {
    const { data, rows, columns } = points;
    const origin = sampleMedians(points);
    const exact = space.reserve(Float64Array, data.length);
    let largest = 0;
    for (let at = 0; at < data.length; at++) {
      exact[at] = data[at] - origin[at % columns];
      if (Math.abs(exact[at]) > largest) largest = Math.abs(exact[at]);
    }
    const scale = scaleFor(largest);
    for (let at = 0; at < data.length; at++) exact[at] *= scale;
    const eases = space.reserve(Float64Array, rows).fill(0.5);
    const sheets = space.f32(padded(rows, SHEET) * (columns + 2));
    this.#placeOf = indicesBelow(rows);
    this.#idAt = space.copy(Int32Array, this.#placeOf);
    this.#results = space.reserve(Float64Array, 2 * rows + 8 * MOST_CHUNKS);
    this.#pointer = space.struct(mergingFields, {
      columns,
      exact,
      eases,
      sheets,
      idAt: this.#idAt,
      results: this.#results,
    }).byteOffset;
    this.#columns = columns;
    this.#scale = scale;
    this.#exact = exact;
    this.#eases = eases;
    this.#count = rows;
    this.#closeGaps();
  }

  /** The height of a merge that has this cost: its root, in the units of the rows. */
  heightOf(cost: number): number {
    return Math.sqrt(cost) / this.#scale;
  }

  #partnerAt(at: number): Partner {
    return { id: this.#results[at + 1], cost: this.#results[at] };
  }

  /** Before any merge: each point's cheapest partner among the later ones. */
  firstPartners(): Partner[] {
    const count = this.#count;
    const split = { count, grain: 32, work: (count * count * (this.#columns + 4)) / 4 };
    inParallel(mergingPointsKernels().cheapestAfterEach, split, this.#pointer, count);
    return Array.from({ length: count }, (_, id) => this.#partnerAt(2 * id));
  }

  /** The cheapest partner among the later points, or among all; the first on a tie. */
  partnerOf(id: number, looksBack: boolean): Partner {
    const query = this.#placeOf[id];
    const first = looksBack ? 0 : query;
    const count = this.#count - first;
    const work = (count * (this.#columns + 4)) / 2;
    const grain = Math.ceil(count / (work < 2 * CHUNK_WORK ? 1 : work < 16 * CHUNK_WORK ? 2 : MOST_CHUNKS));
    inParallel(
      mergingPointsKernels().cheapestFor,
      { count, grain, work },
      this.#pointer,
      query,
      first,
      grain,
    );
    let best = 0;
    for (let at = 8; (at / 8) * grain < count; at += 8)
      if (this.#results[at] < this.#results[best]) best = at;
    return this.#partnerAt(best);
  }

  /** Moves `kept` a `share` of the way to `removed`, gives it a new ease, and takes `removed` away. */
  merge(kept: number, removed: number, share: number, ease: number): void {
    const exact = this.#exact;
    const columns = this.#columns;
    for (let j = 0, to = kept * columns, from = removed * columns; j < columns; j++) {
      exact[to + j] += share * (exact[from + j] - exact[to + j]);
    }
    this.#eases[kept] = ease;
    this.#eases[removed] = Number.NaN;
    mergingPointsKernels().coarsen(this.#pointer, this.#placeOf[kept]);
    mergingPointsKernels().coarsen(this.#pointer, this.#placeOf[removed]);
    if (++this.#removed > SHEET + MOST_REMOVED * this.#count) this.#closeGaps();
  }

  #closeGaps(): void {
    const { coarsen } = mergingPointsKernels();
    let count = 0;
    for (let place = 0; place < this.#count; place++) {
      const id = this.#idAt[place];
      if (Number.isNaN(this.#eases[id])) continue;
      this.#idAt[count] = id;
      this.#placeOf[id] = count;
      coarsen(this.#pointer, count++);
    }
    this.#count = count;
    this.#removed = 0;
  }
}

/** Lends `work` the rows as `MergingPoints`. */
export function withMergingPoints<Result>(points: Points, work: (merging: MergingPoints) => Result): Result {
  checkResult('withMergingPoints', points, ['data'], 'Points, as toPoints gives them');
  return withWorkspace('hierarchical', (space) => work(new MergingPoints(space, points)));
}
