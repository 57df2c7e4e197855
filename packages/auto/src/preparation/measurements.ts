// The representation of numeric columns, where the caller leaves it open.
import {
  fitTransforms,
  indicesBelow,
  type Points,
  type Random,
  type Transform,
  takeRows,
} from '@clusterlens/core';
import { columnOf, quantileOfSorted } from '@clusterlens/core-linalg';
import { logTails, pcaTransform, pickColumns, standardScaling } from '@clusterlens/transforms';
import { sampleOfRows } from '../sampling';
import { MOST_OWN_COLUMNS } from '../search/panel/mixtures';
import { momentsOf } from '../search/summaries';
import { COMPONENTS, fewComponents, isEmbedding, isList, kindOfRows, sharesUnit, WIDE } from './data-kind';
import { informativeColumns, isFlag, variablesOf } from './informative';
import type { DataKind, Recipe } from './representation';

const SAMPLE_ROWS = 1500;
/** Enough to find the principal axes of any number of rows. */
const AXES_ROWS = 10_000;
/** Columns are tested if there are this many rows, and from this many columns to that many. */
const TESTED = { rows: 50, fewest: 4, most: 400 };
/** A few columns of noise do little harm, and leaving out a weak one might. */
const MUCH_NOISE = 1 / 3;
/** The interquartile range of a Gaussian is 1.35 standard deviations. */
const FLATTENED = 0.4;
/** Flags are the data, rather than notes beside it, if there are this many and they are this share of the columns. */
const FLAGS = { fewest: 5, share: 0.75, most: 200 };

/** What was chosen. */
export interface Choice extends Recipe {
  readonly kind: DataKind;
  /** By its place, why a column is left out. The transforms are for the others. */
  readonly ignored: ReadonlyMap<number, string>;
}

const leadingAxes = () => pcaTransform.with({ sampleSize: AXES_ROWS });

const picked = (points: Points, places: ArrayLike<number>) =>
  pickColumns(points, { places: Array.from(places) }).points;

/** Which columns to leave out, or `undefined` for a table of flags. */
function ignoredColumns(sample: Points): Map<number, string> | undefined {
  const ignored = new Map<number, string>();
  if (sample.columns > TESTED.most || sample.rows < TESTED.rows) return ignored;
  const variables = variablesOf(sample);
  const all = [...variables.keys()];
  const flags = all.filter((j) => isFlag(variables[j]));
  const informative = sample.columns >= TESTED.fewest ? [...informativeColumns(variables)] : [];
  const related = flags.filter((j) => informative.includes(j));
  const measured = all.filter((j) => variables[j].levels.length > 2);
  const isFlags = measured.length === 0 || related.length >= FLAGS.share * (related.length + measured.length);
  if (isFlags && flags.length >= FLAGS.fewest && flags.length <= FLAGS.most) return undefined;
  // Among pixels, some happen to have only two values.
  if (!isFlags && measured.length < WIDE)
    for (const j of flags) ignored.set(j, 'a flag beside the measurements');
  const kept = measured.filter((j) => informative.includes(j));
  if (kept.length > 0 && kept.length < WIDE && kept.length <= (1 - MUCH_NOISE) * measured.length) {
    for (const j of all)
      if (!kept.includes(j) && !ignored.has(j)) ignored.set(j, 'unrelated to any grouping');
  }
  return ignored;
}

/** Whether a column's tail leaves its middle half next to no room in a z-score. */
function isFlattened(sample: Points, column: number): boolean {
  const sorted = columnOf(sample, column).sort();
  const middle = quantileOfSorted(sorted, 0.75) - quantileOfSorted(sorted, 0.25);
  return middle < FLATTENED * momentsOf(sorted, 0).spread;
}

/**
 * Z-scores, after logarithms if there are several long tails or a severe one: one mild tail is better left unbent.
 * Wide columns in one unit stay as they are, unless most have long tails, as raw counts do.
 */
function scalingFor(sample: Points): Transform[] {
  const long = logTails(sample).state.columns.flatMap((logarithm, j) => (logarithm ? [j] : []));
  if (sample.columns >= WIDE && 2 * long.length < sample.columns && sharesUnit(sample)) return [];
  const takesLogs = long.length > 1 || long.some((j) => isFlattened(sample, j));
  return [...(takesLogs ? [logTails] : []), standardScaling] as Transform[];
}

/** Chooses how to compare rows of measurements that have no gaps. With `keepsColumns`, none is left out. */
export function chooseRepresentation(
  points: Points,
  names: readonly string[],
  keepsColumns: boolean,
  random: Random,
): Choice {
  const whole = takeRows(points, sampleOfRows(points.rows, SAMPLE_ROWS, random));
  const none = new Map<number, string>();
  if (isEmbedding(whole, names)) {
    const components = COMPONENTS.topics;
    const transforms = points.columns > components ? [leadingAxes().with({ components }) as Transform] : [];
    return { kind: 'topics', transforms, distance: 'cosine', ignored: none };
  }
  const found = ignoredColumns(whole);
  if (!found) return { kind: 'categories', transforms: [], distance: 'euclidean', ignored: none };
  const ignored = keepsColumns || isList(names) ? none : found;
  const sample =
    ignored.size > 0
      ? picked(
          whole,
          indicesBelow(whole.columns).filter((j) => !ignored.has(j)),
        )
      : whole;
  const scaling = scalingFor(sample);
  const scaled = fitTransforms(scaling, sample).points as Points;
  const kind = kindOfRows(scaled, 'euclidean', true);
  if (kind === 'wide') {
    const leading = leadingAxes().with({
      components: Math.min(COMPONENTS.wide, points.rows - 1),
      halfWhiten: true,
    });
    return { kind, transforms: [...scaling, leading as Transform], distance: 'euclidean', ignored };
  }
  // Up to a point the search straightens each column's skew, which it cannot do once they are mixed.
  const few = scaled.columns > MOST_OWN_COLUMNS ? fewComponents(scaled) : undefined;
  const leading =
    few === undefined ? [] : [leadingAxes().with({ components: Math.max(2, few) }) as Transform];
  return { kind, transforms: [...scaling, ...leading], distance: 'euclidean', ignored };
}
