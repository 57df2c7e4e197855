import {
  type Data,
  type Dissimilarity,
  describeValue,
  InputError,
  type Points,
  toCoordinates,
} from '@clusterlens/core';

/** Asymmetry and a diagonal up to this share of the largest value are taken for rounding, as float32 leaves it. */
const ROUNDING = 1e-6;

const isFlat = (input: Data | ArrayLike<number>): input is ArrayLike<number> =>
  typeof (input as ArrayLike<unknown> | undefined)?.[0] === 'number';

function upperTriangle({ data, rows, columns }: Points): Float64Array {
  if (rows !== columns)
    throw new InputError(`precomputed: the matrix is ${rows} x ${columns}. It must be square.`);
  let largest = 0;
  for (let at = 0; at < data.length; at++) if (data[at] > largest) largest = data[at];
  const slack = ROUNDING * largest;
  const condensed = new Float64Array((rows * (rows - 1)) / 2);
  for (let i = 0, at = 0; i < rows; i++) {
    if (Math.abs(data[i * rows + i]) > slack) {
      throw new InputError(
        `precomputed: row ${i + 1} is ${data[i * rows + i]} from itself. Pass distances, with 0 on the diagonal, not similarities.`,
      );
    }
    for (let j = i + 1; j < rows; j++) {
      const above = data[i * rows + j];
      const below = data[j * rows + i];
      if (Math.abs(above - below) > slack) {
        throw new InputError(
          `precomputed: row ${i + 1}, column ${j + 1} is ${above}, but row ${j + 1}, column ${i + 1} is ${below}. Make the matrix symmetric.`,
        );
      }
      condensed[at++] = above < 0 && above >= -slack ? 0 : above;
    }
  }
  return condensed;
}

/** Rows that are known by their number in `condensed`, which is trusted. */
export function condensedPoints(condensed: Float64Array, size: number): Dissimilarity {
  const codes = new Float64Array(size).map((_, row) => row);
  return { codes, rows: size, columns: 1, dissimilarity: { type: 'precomputed', size, condensed } };
}

/**
 * Distances that you already have: a square matrix, or a flat list condensed as R's `dist` and SciPy's `pdist`.
 * @param distances Finite numbers from 0. A matrix must be symmetric.
 * @example
 * hierarchical(precomputed([1, 9, 8]), { k: 2 }); // pairs (0, 1), (0, 2), (1, 2)
 */
export function precomputed(distances: Data | ArrayLike<number>): Dissimilarity {
  const values = isFlat(distances) ? distances : upperTriangle(toCoordinates(distances, 'precomputed'));
  const size = (1 + Math.sqrt(1 + 8 * values.length)) / 2;
  if (!Number.isInteger(size)) {
    throw new InputError(
      `precomputed: got ${values.length} distances, but n rows have n(n − 1)/2. Pass those, or the square matrix as rows.`,
    );
  }
  for (let i = 0, at = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++, at++) {
      if (Number.isFinite(values[at]) && values[at] >= 0) continue;
      throw new InputError(
        `precomputed: rows ${i + 1} and ${j + 1} are ${describeValue(values[at])} apart. Use finite numbers from 0.`,
      );
    }
  }
  return condensedPoints(values instanceof Float64Array ? values : new Float64Array(values), size);
}
