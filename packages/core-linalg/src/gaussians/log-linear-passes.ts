import { logLinearJobFields } from '../generated/layouts';
import { logLinearKernels } from '../generated/log-linear';
import { inParallel } from '../threads/in-parallel';
import { padded, withWorkspace } from '../wasm/workspace';

/** Sparse rows of features. Feature 0 is 1 in every row. */
export interface FeatureRows {
  readonly rows: number;
  readonly columns: number;
  readonly starts: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

/** Passes over one set of rows. A class's log-density is its coefficients times the features; both are k × features. */
export interface LogLinearPasses {
  /** The features summed by posterior probability, and the mixture's log-likelihood. */
  sums(coefficients: Float64Array): { sums: Float64Array; logLikelihood: number };
  /** The posterior probabilities, rows × k. */
  probabilities(coefficients: Float64Array): Float64Array;
}

/** Each chunk has sums of its own, so it needs enough cells to repay them. */
const CELLS_PER_FEATURE = 50;
const MOST_CHUNKS = 16;
const IMPOSSIBLE = -1e300;

/** Lends `work` the E-step of a mixture of k classes from an exponential family. */
export function withLogLinearPasses<Result>(
  features: FeatureRows,
  { k, weights }: { readonly k: number; readonly weights?: Float64Array },
  work: (passes: LogLinearPasses) => Result,
): Result {
  const { rows, columns, values } = features;
  const width = padded(k, 4);
  const mostChunks = Math.min(MOST_CHUNKS, Math.ceil(values.length / (CELLS_PER_FEATURE * columns)));
  const grain = Math.max(1024, Math.ceil(rows / mostChunks));
  const sumsSize = padded((columns + 1) * width + 1, 8);
  return withWorkspace('the classes of a mixture', (space) => {
    const table = space.f64(columns * width).fill(IMPOSSIBLE, k, width);
    const chunkSums = space.reserve(Float64Array, Math.ceil(rows / grain) * sumsSize);
    const job = space.struct(logLinearJobFields, {
      starts: space.copy(Int32Array, features.starts),
      indices: space.copy(Int32Array, features.indices),
      values: space.copy(Float64Array, values),
      weights: weights ? space.copy(Float64Array, weights) : space.f64(rows).fill(1),
      ...{ features: columns, width, coefficients: table, grain, sums: chunkSums, sumsSize },
    });
    const split = { count: rows, grain, work: width * (4 * values.length + 30 * rows) };
    const pass = (coefficients: Float64Array, probabilitiesAt: number) => {
      for (let c = 0; c < k; c++) {
        for (let j = 0; j < columns; j++) table[j * width + c] = coefficients[c * columns + j];
      }
      inParallel(logLinearKernels().shareOut, split, job.byteOffset, probabilitiesAt);
    };
    return work({
      sums(coefficients) {
        pass(coefficients, 0);
        const sums = new Float64Array(k * columns);
        let logLikelihood = 0;
        for (let first = 0; first < chunkSums.length; first += sumsSize) {
          for (let c = 0; c < k; c++) {
            for (let j = 0; j < columns; j++) sums[c * columns + j] += chunkSums[first + j * width + c];
          }
          logLikelihood += chunkSums[first + (columns + 1) * width];
        }
        return { sums, logLikelihood };
      },
      probabilities(coefficients) {
        const wide = space.reserve(Float64Array, rows * width);
        pass(coefficients, wide.byteOffset);
        const shares = new Float64Array(rows * k);
        for (let i = 0; i < rows; i++) for (let c = 0; c < k; c++) shares[i * k + c] = wide[i * width + c];
        return shares;
      },
    });
  });
}
