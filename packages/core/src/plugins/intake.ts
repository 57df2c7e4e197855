// What rows a plugin takes, and what it is handed with them.
import { InputError } from '../errors';
import { codeTable } from '../input/coded-table';
import type { CodedTable, Dissimilarity, GowerCoding } from '../input/dissimilarity';
import type { DistanceName } from '../input/distance';
import { type Input, type InputKind, kindOf, toInput } from '../input/input';
import { isMixed, type MixedTable } from '../input/mixed-table';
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
  /** It takes categories and missing cells too, and receives such a table coded as by `gower`. */
  readonly tables?: boolean;
}

/** The rows that a plugin receives, given what it declares. */
export type InputOf<Measures, Sparse, Float32, Tables = false> =
  | (true extends Float32 ? FloatRows : Points)
  | (true extends Sparse ? SparseRows : never)
  | ('any' extends Measures ? Dissimilarity : true extends Tables ? CodedTable : never);

/** What core gives every fit. */
export interface FitContext<Rows = Points> extends SharedWork<Rows> {
  readonly random: Random;
}

/** The kinds of input that a plugin takes. */
export const kindsTakenBy = ({ distances, sparse, tables }: Intake): InputKind[] => [
  'dense',
  ...(sparse ? (['sparse'] as const) : []),
  ...(distances === 'any' || tables ? (['dissimilarity'] as const) : []),
];

/** Checks data for a plugin, and codes a table, by `coding` if that is given. Work on the result is shared. */
export function inputFor(plugin: Intake, given: Data | MixedTable, who: string, coding?: GowerCoding): Input {
  const data = given as Data;
  const { dissimilarity } = Object(data);
  if (plugin.tables && !dissimilarity && (coding || isMixed(given)))
    return withSharedWork(codeTable(given, who, coding));
  if (plugin.tables && plugin.distances !== 'any' && dissimilarity?.type === 'precomputed')
    throw new InputError(`${who}: needs the cells of each row, not their distances. Pass a table.`);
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
