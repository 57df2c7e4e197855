import type { Points } from '../input/points';
import type { Partition } from './partition';

/** The numbers and flags of a fit, by field name: what an algorithm knows that its labels do not show. */
export type Figures = Readonly<Record<string, number | boolean | undefined>>;

/** The partitions of one data set over a range of k. */
export interface Sweep<Rows = Points> {
  /** The k that are scored and can be picked. */
  readonly ks: readonly number[];
  /** Whether there is a partition for `k`. The data may have too few distinct rows. */
  has(k: number): boolean;
  /** The partition for `k`. Throws `NotDefinedError` if there is none. */
  at(k: number): Partition<Rows>;
  /** The figures of the fit for `k`, such as a mixture's `bic`. Empty if the sweep has only labels. */
  figuresAt(k: number): Figures;
}
