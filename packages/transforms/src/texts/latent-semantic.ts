import { defineTransform, InputError, type Points, rowOf, toSparse } from '@clusterlens/core';
import { truncatedSvd } from '@clusterlens/core-linalg';
import { multiplySparse, squaredLength } from '@clusterlens/core-linalg/internal';

/** What {@link latentSemantic} learns. */
export interface LatentSemanticState {
  /** One per dimension, the largest first. */
  readonly singularValues: number[];
  /** Where each column lies on each dimension, row by row, in units of that column's step. */
  readonly loadings: Int16Array;
  readonly steps: Float32Array;
}

/** Loadings are most of a saved model of texts, so each keeps three digits of its column's largest. */
const LEVELS = 999;
/** A row that keeps less than this share of its length has no direction of its own, only the solver's error. */
const LEAST_KEPT = 1e-3;

function quantized(axes: Points): Pick<LatentSemanticState, 'loadings' | 'steps'> {
  const { data, rows, columns } = axes;
  const loadings = new Int16Array(data.length);
  const steps = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    let peak = 0;
    for (let at = row * columns; at < (row + 1) * columns; at++) peak = Math.max(peak, Math.abs(data[at]));
    steps[row] = peak / LEVELS;
    for (let at = row * columns; at < (row + 1) * columns; at++)
      loadings[at] = Math.round(data[at] / steps[row]);
  }
  return { loadings, steps };
}

/**
 * Latent semantic vectors: sparse rows on their leading singular vectors, at unit length. Texts that share no word
 * come close if their words occur together elsewhere. A row of zeros stays one.
 *
 * @param data Sparse rows, such as those of `tfIdf`, or dense ones. They are not centred.
 * @param options The most `dimensions` to keep, and whether to scale each row to `unitLength`.
 * @example
 * const { points } = latentSemantic(tfIdf(texts).points, { dimensions: 50 });
 */
export const latentSemantic = defineTransform({
  id: 'latentSemantic',
  title: 'Latent semantic vectors',
  description: 'Sparse rows as short dense ones, by a truncated singular value decomposition.',
  reference: { authors: 'Deerwester, Dumais, Furnas, Landauer & Harshman', year: 1990 },
  module: import.meta.url,
  scaling: 'none',
  sparse: true,
  options: {
    dimensions: {
      type: 'integer',
      default: 100,
      min: 1,
      max: 1000,
      description: 'The most dimensions to keep',
    },
    unitLength: { type: 'boolean', default: true, description: 'Scale each row to length 1' },
  },
  fit(input, { dimensions }, { random }): LatentSemanticState {
    const { singularValues, axes } = truncatedSvd(toSparse(input), dimensions, random);
    if (singularValues.length === 0)
      throw new InputError('latentSemantic: every value is 0. Pass rows with something in them.');
    return { singularValues, ...quantized(axes) };
  },
  apply({ singularValues, loadings, steps }, input, { options }): Points {
    const sparse = toSparse(input);
    const values = sparse.values.map((value, at) => value * steps[sparse.indices[at]]);
    const points = multiplySparse({ ...sparse, values }, loadings, singularValues.length);
    for (let row = 0; options.unitLength && row < points.rows; row++) {
      const vector = rowOf(points, row);
      const length = Math.sqrt(squaredLength(vector));
      const whole = Math.sqrt(squaredLength(sparse.values, sparse.starts[row], sparse.starts[row + 1]));
      const scale = length > LEAST_KEPT * whole ? 1 / length : 0;
      for (let j = 0; j < vector.length; j++) vector[j] *= scale;
    }
    return points;
  },
});
