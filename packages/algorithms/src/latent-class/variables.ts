// Each column becomes a few features, in which a class's log-density is linear. Features that are 0 cost nothing, so
// the usual case of a column (its commonest category, or a number being present) has none and is counted by subtraction.
import type { Points } from '@clusterlens/core';
import type { FeatureRows } from '@clusterlens/core-linalg/internal';

interface Placed {
  readonly column: number;
  /** Its first feature, which is 1 where the cell is missing. */
  readonly first: number;
}

/** A column of categories, the commonest first. Each of the others has a feature. */
export interface Categorical extends Placed {
  readonly codes: number[];
}

/** A column of numbers, whose features are z = (x − origin) / scale and z². */
export interface Gaussian extends Placed {
  readonly origin: number;
  readonly scale: number;
  /** Of z, in any class. */
  readonly leastVariance: number;
}

/** How one column is modelled. */
export type Variable = Categorical | Gaussian;

/** No class is narrower than this share of the column's interquartile range. */
const LEAST_SPREAD = 1e-3;

/** The number of features of these variables, with the constant one. */
export const featureCount = (variables: readonly Variable[]): number =>
  variables.reduce((count, variable) => count + ('codes' in variable ? variable.codes.length : 3), 1);

/** The values in a column, the commonest first, unless there are more than `most`. */
function categoriesOf({ data, columns }: Points, column: number, most: number): number[] | undefined {
  const counts = new Map<number, { rows: number }>();
  for (let at = column; at < data.length; at += columns) {
    const count = counts.get(data[at]);
    if (count) count.rows++;
    else if (!Number.isNaN(data[at])) counts.set(data[at], { rows: 1 });
    if (counts.size > most) return undefined;
  }
  return [...counts].sort((a, b) => b[1].rows - a[1].rows).map(([code]) => code);
}

function gaussianOf({ data, rows, columns }: Points, column: number) {
  const values = new Float64Array(rows)
    .map((_, row) => data[row * columns + column])
    .sort()
    .filter((value, at, sorted) => !Number.isNaN(value) && value !== sorted[at - 1]);
  const quantile = (sorted: Float64Array, share: number) => sorted[Math.floor(share * sorted.length)];
  const scale = quantile(values, 0.75) - quantile(values, 0.25);
  const gaps = values.subarray(1).map((value, at) => value - values[at]);
  // Any narrower, and a class would give one of the recorded values a probability above 1.
  const step = quantile(gaps.sort(), 0.49) / scale;
  const leastVariance = Math.max(step ** 2 / (2 * Math.PI), LEAST_SPREAD ** 2);
  return { origin: quantile(values, 0.5), scale, leastVariance };
}

/** The columns that vary. A column is categorical if it has at most `mostLevels(column)` different values. */
export function variablesOf(points: Points, mostLevels: (column: number) => number): Variable[] {
  const variables: Variable[] = [];
  for (let column = 0, first = 1; column < points.columns; column++) {
    const codes = categoriesOf(points, column, mostLevels(column));
    if (codes && codes.length < 2) continue;
    variables.push({ column, first, ...(codes ? { codes } : gaussianOf(points, column)) });
    first += codes?.length ?? 3;
  }
  return variables;
}

/** The rows' features. A category that the variable does not know counts as missing. */
export function featuresOf({ data, rows, columns }: Points, variables: readonly Variable[]): FeatureRows {
  const levels = variables.map(
    (variable) => 'codes' in variable && new Map(variable.codes.map((code, level) => [code, level])),
  );
  const most = rows * levels.reduce((cells, isCategorical) => cells + (isCategorical ? 1 : 2), 1);
  const starts = new Int32Array(rows + 1);
  const indices = new Int32Array(most);
  const values = new Float64Array(most);
  let count = 0;
  const add = (index: number, value: number) => {
    indices[count] = index;
    values[count++] = value;
  };
  for (let row = 0; row < rows; row++) {
    add(0, 1);
    for (let j = 0; j < variables.length; j++) {
      const { column, first, origin, scale } = variables[j] as Gaussian;
      const cell = data[row * columns + column];
      const levelOf = levels[j];
      if (levelOf) {
        const level = levelOf.get(cell);
        if (level !== 0) add(first + (level ?? 0), 1);
      } else if (Number.isNaN(cell)) add(first, 1);
      else {
        add(first + 1, (cell - origin) / scale);
        add(first + 2, ((cell - origin) / scale) ** 2);
      }
    }
    starts[row + 1] = count;
  }
  const kept = { indices: indices.subarray(0, count), values: values.subarray(0, count) };
  return { rows, columns: featureCount(variables), starts, ...kept };
}
