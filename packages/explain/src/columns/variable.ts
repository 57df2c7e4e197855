import type { ColumnSource } from './source';

/** The code of a missing cell. */
export const MISSING = -1;

/** Some cells of a column, each as the place of its value among `levels`. Numbers are in rising order there. */
export type Variable = { readonly name: string; readonly codes: Int32Array } & (
  | { readonly kind: 'number'; readonly levels: Float64Array }
  | { readonly kind: 'category'; readonly levels: readonly string[] }
);

/** How many of some rising values are below `value`. */
export function countBelow(sorted: Float64Array | Int32Array, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function codeNumbers(name: string, cells: Float64Array): Variable {
  const sorted = cells.slice().sort();
  let count = 0;
  // NaN sorts last.
  for (let at = 0; at < sorted.length && !Number.isNaN(sorted[at]); at++)
    if (count === 0 || sorted[at] !== sorted[count - 1]) sorted[count++] = sorted[at] + 0;
  const levels = sorted.subarray(0, count);
  const codes = new Int32Array(cells.length);
  for (let at = 0; at < cells.length; at++)
    codes[at] = Number.isNaN(cells[at]) ? MISSING : countBelow(levels, cells[at]);
  return { name, kind: 'number', levels, codes };
}

/** Reads and codes a column at some rows. */
export function variableOf({ name, cellsAt }: ColumnSource, rows: Int32Array): Variable {
  const cells = cellsAt(rows);
  if (!Array.isArray(cells)) return codeNumbers(name, cells);
  const levels = [...new Set(cells)].filter((cell) => cell !== null).sort();
  const places = new Map<string | null, number>(levels.map((level, code) => [level, code]));
  const codes = new Int32Array(cells.map((cell) => places.get(cell) ?? MISSING));
  return { name, kind: 'category', levels, codes };
}

/** The weight of each level among the cells from `start` up to `end`. Without `weights`, its count. */
export function tally(
  { codes, levels }: Variable,
  weights?: Float64Array,
  start = 0,
  end = codes.length,
): Float64Array {
  const masses = new Float64Array(levels.length);
  for (let at = start; at < end; at++)
    if (codes[at] !== MISSING) masses[codes[at]] += weights ? weights[at] : 1;
  return masses;
}

/** The quantile of rising `levels` with these weights. Between two levels, it is their middle, as a median is. */
export function quantileOf(levels: Float64Array, masses: Float64Array, total: number, share: number): number {
  const rounding = 1e-10 * total;
  let [below, lower] = [0, Number.NaN];
  for (let code = 0; code < levels.length; code++) {
    if (masses[code] <= rounding) continue;
    below += masses[code];
    if (below < share * total - rounding) continue;
    if (Number.isNaN(lower)) lower = levels[code];
    if (below > share * total + rounding) return lower / 2 + levels[code] / 2;
  }
  return lower;
}
