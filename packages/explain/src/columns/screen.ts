// Among many columns, ranking each would take longer than clustering did. So means pick those that are ranked.
import { type Sample, trainingPart } from '../sample';
import type { ColumnSource } from './source';

/** How many columns each cluster keeps. */
const KEPT = 16;

/** Writes how far each cluster's mean is from that of all, in standard deviations. */
function writeGaps(cells: Float64Array, { starts, weights }: Sample, gaps: Float64Array): void {
  const origin = cells.find((cell) => !Number.isNaN(cell)) ?? 0;
  let [total, whole, squares] = [0, 0, 0];
  for (let cluster = 0; cluster < gaps.length; cluster++) {
    let mass = 0;
    let sum = 0;
    for (let at = starts[cluster]; at < starts[cluster + 1]; at++) {
      const value = cells[at] - origin;
      if (Number.isNaN(value)) continue;
      mass += weights[at];
      sum += weights[at] * value;
      squares += weights[at] * value * value;
    }
    gaps[cluster] = sum / mass;
    total += mass;
    whole += sum;
  }
  const mean = whole / total;
  const spread = Math.sqrt(squares / total - mean * mean);
  for (let cluster = 0; cluster < gaps.length; cluster++)
    gaps[cluster] = Math.abs(gaps[cluster] - mean) / spread || 0;
}

/** The categories, and the numbers in which some cluster stands out on the rows that no rule will be measured on. */
export function screened(columns: readonly ColumnSource[], sample: Sample): ColumnSource[] {
  const training = trainingPart(sample);
  const k = sample.starts.length - 1;
  const gaps = new Float64Array(columns.length * k);
  const kept = new Set<number>();
  for (const [j, { cellsAt }] of columns.entries()) {
    const cells = cellsAt(sample.rows);
    if (Array.isArray(cells)) kept.add(j);
    else writeGaps(cells, training, gaps.subarray(j * k, (j + 1) * k));
  }
  for (let cluster = 0; cluster < k; cluster++) {
    const own = new Float64Array(columns.length).map((_, j) => gaps[j * k + cluster]);
    const least = own.toSorted().at(-KEPT) ?? 0;
    const best = [...own.keys()].filter((j) => own[j] >= least).sort((a, b) => own[b] - own[a]);
    for (const j of best.slice(0, KEPT)) kept.add(j);
  }
  return columns.filter((_, j) => kept.has(j));
}
