import { quantileOfSorted } from '@clusterlens/core-linalg';

const FEWEST_ROWS = 20;
const SAMPLED_ROWS = 1000;
/** A wild cell lies this many times the span of all the tame ones beyond them. */
const FAR = 5;
/** The largest share of a column that is wild: any values, or one code such as 99999. More would be a group. */
const MOST_WILD = { different: 0.001, equal: 0.02 };

/** The values beyond which a cell is wild. */
export interface Fences {
  readonly low?: number;
  readonly high?: number;
}

/** The fence above `start`, where some of the rising values `beyond` are few and lie far past all others. */
function upperFence(start: number, end: number, beyond: number[], rows: number): number | undefined {
  const at = beyond.findIndex((value, at) => {
    const last = beyond[at - 1] ?? end;
    const most = value === beyond.at(-1) ? MOST_WILD.equal : MOST_WILD.different;
    return value - last > FAR * (last - start) && beyond.length - at <= Math.max(2, most * rows);
  });
  if (at < 0) return undefined;
  const last = beyond[at - 1] ?? end;
  return last + FAR * (last - start);
}

/** The fences of a column whose few wild cells would flatten the rest. A column without any has none. */
export function fencesOf(values: Float64Array): Fences {
  const step = Math.ceil(values.length / SAMPLED_ROWS);
  const sample = Float64Array.from({ length: values.length / step }, (_, at) => values[at * step])
    .filter((value) => !Number.isNaN(value))
    .sort();
  if (sample.length < FEWEST_ROWS) return {};
  const margin = Math.max(0.03, 2 / (sample.length - 1));
  const [start, end] = [margin, 1 - margin].map((share) => quantileOfSorted(sample, share));
  if (start === end) return {};
  const [above, below]: number[][] = [[], []];
  for (let row = 0; row < values.length; row++) {
    if (values[row] > end) above.push(values[row]);
    else if (values[row] < start) below.push(-values[row]);
  }
  const rising = (some: number[]) => Array.from(Float64Array.from(some).sort());
  const high = upperFence(start, end, rising(above), values.length);
  const low = upperFence(-end, -start, rising(below), values.length);
  return { ...(low !== undefined && { low: -low }), ...(high !== undefined && { high }) };
}

/** Whether a cell lies beyond its column's fences. */
export const isWild = (value: number, { low = -Infinity, high = Infinity }: Fences): boolean =>
  value < low || value > high;
