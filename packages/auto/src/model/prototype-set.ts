import {
  cellsOf,
  type Distance,
  type Input,
  indicesBelow,
  rowOf,
  takeRows,
  withCells,
} from '@clusterlens/core';
import { nearestRows } from '@clusterlens/core-linalg';

/** A point that stands for a cluster. */
export interface Prototype {
  readonly cluster: number;
  readonly values: Float64Array;
}

const rowsAsPrototypes = (points: Input, labels: Int32Array, rows: ArrayLike<number>): Prototype[] =>
  Array.from(rows, (row) => ({ cluster: labels[row], values: rowOf(cellsOf(points), row) }));

/** Prototypes, and each row's nearest. They are only ever added, so a row is measured against each just once. */
export class PrototypeSet {
  readonly prototypes: Prototype[] = [];
  /** The cluster of each row's nearest prototype. */
  readonly assigned: Int32Array;
  private readonly distances: Float64Array;

  constructor(
    private readonly points: Input,
    /** The cluster that each row should get. */
    private readonly labels: Int32Array,
    private readonly distance: Distance,
    first: readonly Prototype[],
  ) {
    this.assigned = new Int32Array(points.rows).fill(first[0].cluster);
    this.distances = new Float64Array(points.rows).fill(Infinity);
    this.add(first);
  }

  /** A set that starts from some of the rows themselves. */
  static ofRows(points: Input, labels: Int32Array, distance: Distance, rows: number[]): PrototypeSet {
    return new PrototypeSet(points, labels, distance, rowsAsPrototypes(points, labels, rows));
  }

  /** Prototypes as rows of the same kind as the points. */
  asRows(prototypes: readonly Prototype[]): Input {
    const { columns } = this.points;
    const data = new Float64Array(prototypes.length * columns);
    for (const [at, { values }] of prototypes.entries()) data.set(values, at * columns);
    return withCells(this.points, { data, rows: prototypes.length, columns });
  }

  wrongRows(): Int32Array {
    return indicesBelow(this.points.rows).filter((row) => this.assigned[row] !== this.labels[row]);
  }

  /** Adds those of `proposals` that mend a row, and spoil no more than they mend. */
  addUseful(proposals: readonly Prototype[]): void {
    if (proposals.length === 0) return;
    const { points, labels, assigned, distances } = this;
    const near = nearestRows(points, this.asRows(proposals), this.distance);
    const drawn = indicesBelow(points.rows).filter((row) => near.distances[row] < distances[row]);
    const [mended, spoilt] = [new Int32Array(proposals.length), new Int32Array(proposals.length)];
    for (const row of drawn) {
      const at = near.rows[row];
      const [wasRight, isRight] = [assigned[row] === labels[row], proposals[at].cluster === labels[row]];
      if (wasRight !== isRight) (isRight ? mended : spoilt)[at]++;
    }
    const useful = proposals.filter((_, at) => mended[at] >= Math.max(1, spoilt[at]));
    if (useful.length > 0) this.add(useful, drawn);
  }

  /** Adds the rows that are wrong until none is (Hart, 1968), and says whether there were any. */
  addWrongRows(): boolean {
    const added = new Set<number>();
    for (;;) {
      const wrong = this.wrongRows().filter((row) => !added.has(row) && this.distances[row] > 0);
      if (wrong.length === 0) return added.size > 0;
      // A few at a time, as each mends its neighbours too.
      const step = Math.ceil(wrong.length / Math.max(16, this.prototypes.length));
      const some = wrong.filter((_, at) => at % step === 0);
      for (const row of some) added.add(row);
      this.add(rowsAsPrototypes(this.points, this.labels, some));
    }
  }

  /** `rows` are all that the new prototypes can win. */
  private add(prototypes: readonly Prototype[], rows?: Int32Array): void {
    const { points, assigned, distances } = this;
    const near = nearestRows(rows ? takeRows(points, rows) : points, this.asRows(prototypes), this.distance);
    for (let at = 0; at < near.rows.length; at++) {
      const row = rows ? rows[at] : at;
      if (!(near.distances[at] < distances[row])) continue;
      distances[row] = near.distances[at];
      assigned[row] = prototypes[near.rows[at]].cluster;
    }
    for (const prototype of prototypes) this.prototypes.push(prototype);
  }
}
