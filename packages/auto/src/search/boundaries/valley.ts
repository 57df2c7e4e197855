/** Window sizes in rows. They grow by half, so that a scan of any length takes few steps. */
const WINDOWS = [0, 1, 2, 3, 5, 8, 12, 18, 27, 40, 60, 90, 135, 200, 300, 450, 700, 1000];
const SMALLEST_PEAK = 2;
/** A slight dip is no boundary, however many rows prove it: a valley must be below this share of its sides. */
const DIP = 0.85;
/** A peak counts as this share of the valley's width at least, or a few rows that line up would be an endless one. */
const NARROWEST_PEAK = 0.2;

/** A thin stretch between two runs of rows. */
export interface Valley {
  /** How clearly both sides are denser, in standard errors. */
  readonly depth: number;
  /** The rows of each side that lie in it. */
  readonly left: number;
  readonly right: number;
}

/** The log likelihood ratio of "the densest window from `start` is denser than the valley" to "it is not". */
function peakEvidence(side: Float64Array, start: number, valleyRows: number, valleyWidth: number): number {
  const room = side.length - 1 - start;
  let best = 0;
  for (let at = SMALLEST_PEAK; at < WINDOWS.length && WINDOWS[at - 1] < room; at++) {
    const rows = Math.min(WINDOWS[at], room);

    const width = Math.max(side[start + rows] - side[start], NARROWEST_PEAK * valleyWidth);
    if (rows * valleyWidth <= valleyRows * width) continue;
    const pooled = (rows + valleyRows) / (width + valleyWidth);
    const ratio =
      rows * Math.log(rows / width / pooled) + valleyRows * Math.log(valleyRows / valleyWidth / pooled);
    best = Math.max(best, ratio);
  }
  return best;
}

/**
 * The depth of the valley that holds the first `left` and `right` rows. Each side lists its rows' distances from the
 * boundary, rising. It is 0 unless the valley is thinner than both sides, which no single hill can be.
 */
export function valleyDepth(
  a: Float64Array,
  b: Float64Array,
  left: number,
  right: number,
  toBeat = 0,
): number {
  const width = DIP * (a[left] + b[right]);
  if (!(width > 0)) return 0;
  const rows = left + right + 1;
  const first = Math.sqrt(2 * peakEvidence(a, left, rows, width));
  return first <= toBeat ? first : Math.min(first, Math.sqrt(2 * peakEvidence(b, right, rows, width)));
}

/** Beside narrow peaks a depth depends on counts alone, so ties are common, and rounding must not break them. */
export const isDeeper = (depth: number, than: number): boolean => depth > than * (1 + 1e-9);

/** The deepest valley, of any width, at the boundary between two sides. */
export function deepestValley(a: Float64Array, b: Float64Array): Valley {
  let best = { depth: 0, left: 0, right: 0 };
  for (const left of WINDOWS.filter((rows) => rows + SMALLEST_PEAK < a.length)) {
    for (const right of WINDOWS) {
      if (right + SMALLEST_PEAK >= b.length) break;
      const depth = valleyDepth(a, b, left, right, best.depth);
      if (isDeeper(depth, best.depth)) best = { depth, left, right };
    }
  }
  return best;
}
