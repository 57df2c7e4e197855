// What rows a plugin takes, and what it is handed with them.
import type { DistanceName } from '../input/distance';
import { type Input, type InputKind, kindOf, toInput } from '../input/input';
import { type Data, type FloatRows, type Points, toFloatRows } from '../input/points';
import type { SparseRows } from '../input/sparse';
import { createRandom, type Random } from '../random';
import { isShared, type SharedWork, sharedWorkOn, withSharedWork } from './shared-work';

/** The distances that a plugin works with, its default first. `'any'` adds all others, and dissimilarities. */
export type Distances = readonly DistanceName[] | 'any';

/** What a plugin says of the rows that it takes, besides dense ones. */
export interface Intake {
  readonly distances?: Distances;
  /** It takes sparse rows too. */
  readonly sparse?: boolean;
  /** It takes a caller's Float32Array as it is, in place of a float64 copy. */
  readonly float32?: boolean;
}

/** The rows that a plugin receives, given what it declares. */
export type InputOf<Sparse, Float32> =
  (true extends Float32 ? FloatRows : Points) | (true extends Sparse ? SparseRows : never);

/** What core gives every fit. */
export interface FitContext<Rows = Points> extends SharedWork<Rows> {
  readonly random: Random;
}

/** The kinds of input that a plugin takes. */
export const kindsTakenBy = ({ distances, sparse }: Intake): InputKind[] => [
  'dense',
  ...(sparse ? (['sparse'] as const) : []),
  ...(distances === 'any' ? (['dissimilarity'] as const) : []),
];

/** Checks data for a plugin. Work on the result is shared. */
export function inputFor(plugin: Intake, data: Data, who: string): Input {
  const kinds = kindsTakenBy(plugin);
  if (Object(data).data instanceof Float32Array) {
    if (!plugin.float32) return withSharedWork(toInput(data, who, kinds));
    return isShared(data) ? data : withSharedWork(toFloatRows(data, who) as Points);
  }
  return isShared(data) && kinds.includes(kindOf(data)) ? data : withSharedWork(toInput(data, who, kinds));
}

/** The context of one fit. */
export const contextFor = <Rows extends object>(points: Rows, seed: number): FitContext<Rows> => ({
  ...sharedWorkOn(points),
  random: createRandom(seed),
});
