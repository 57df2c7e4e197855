import { InputError } from '../errors';
import { describeValue } from '../wording';

/** The label of a row that belongs to no cluster. */
export const NOISE = -1;

/** The label of a table row that took no part, because cells were missing. */
export const UNASSIGNED = -2;

/** What a caller may name a cluster. */
export type Label = number | string | boolean;

/** One label per row. */
export type Labels = ArrayLike<Label>;

/** Labels as the numbers 0 to k − 1, in order of first appearance. */
export interface EncodedLabels<Name = Label> {
  readonly labels: Int32Array;
  readonly k: number;
  /** The label that each cluster had on the way in. */
  readonly names: Name[];
}

const TABLE_SIZE = 4096;

/** Checks that `labels` is a list, with `rows` entries if that is given. */
export function checkLabelCount(labels: Labels, who: string, rows?: number): void {
  if (!(typeof labels === 'object' && labels?.length > 0)) {
    throw new InputError(`${who}: got no labels. Pass a list of numbers or strings, one per row.`);
  }
  if (rows !== undefined && labels.length !== rows) {
    throw new InputError(`${who}: got ${labels.length} labels for ${rows} rows. Pass one label per row.`);
  }
}

/**
 * Rows of data in which each unassigned row is replaced by an assigned one. Such rows are never read, but they
 * usually hold the missing cells that left them unassigned, and those would be refused.
 */
export function withUnassignedFilled<Rows>(data: Rows, labels: Labels | undefined): Rows {
  if (!Array.isArray(data) || !labels || !Array.prototype.includes.call(labels, UNASSIGNED)) return data;
  const stand = data.find((_, row) => labels[row] !== UNASSIGNED);
  return data.map((cells, row) => (labels[row] === UNASSIGNED ? (stand ?? cells) : cells)) as Rows;
}

/** Numbers clusters by first appearance. −1 and −2 stay as they are unless `keepNoise` is false. */
export function encodeLabels<Name extends Label>(
  input: ArrayLike<Name>,
  who = 'encodeLabels',
  keepNoise = true,
): EncodedLabels<Name> {
  const labels = new Int32Array(input.length);
  const names: Name[] = [];
  const codes = new Map<Label, number>(
    keepNoise
      ? [
          [NOISE, NOISE],
          [UNASSIGNED, UNASSIGNED],
        ]
      : [],
  );
  // Whole numbers, the usual case, skip the hash map. The entry for a number's low bits is its code + 1.
  const table = new Int32Array(input.length > TABLE_SIZE ? TABLE_SIZE : 16);
  for (let i = 0; i < labels.length; i++) {
    const name = input[i];
    const slot = typeof name === 'number' ? name & (table.length - 1) : 0;
    if (typeof name === 'number' && table[slot] > 0 && names[table[slot] - 1] === name) {
      labels[i] = table[slot] - 1;
      continue;
    }
    let code = codes.get(name);
    if (code === undefined) {
      if (!(typeof name === 'string' || typeof name === 'boolean' || Number.isFinite(name))) {
        throw new InputError(`${who}: label ${i + 1} is ${describeValue(name)}. Use numbers or strings.`);
      }
      code = names.push(name) - 1;
      codes.set(name, code);
    }
    if (code >= 0) table[slot] = code + 1;
    labels[i] = code;
  }
  return { labels, k: names.length, names };
}

function checkClusterCount(who: string, k: number): void {
  if (!(Number.isInteger(k) && k >= 0))
    throw new InputError(`${who}: k is ${describeValue(k)}. Pass the labels and k that encodeLabels gives.`);
}

/** The rows, or the total weight, of each of `k` clusters. Noise is not counted. */
export function clusterSizes(labels: Int32Array, k: number, weights?: Float64Array): number[] {
  checkClusterCount('clusterSizes', k);
  const sizes = new Float64Array(k);
  for (let i = 0; i < labels.length; i++) if (labels[i] >= 0) sizes[labels[i]] += weights ? weights[i] : 1;
  return Array.from(sizes);
}

/** The rows of each of `k` clusters, in row order. Noise is left out. */
export function clusterMembers(labels: Int32Array, k: number): number[][] {
  checkClusterCount('clusterMembers', k);
  const members = Array.from({ length: k }, (): number[] => []);
  for (let i = 0; i < labels.length; i++) if (labels[i] >= 0) members[labels[i]].push(i);
  return members;
}
