import {
  type Distance,
  type Input,
  InputError,
  type PairMeasure,
  type SparseRows,
  toSparse,
} from '@clusterlens/core';
import { byKernelName } from '@clusterlens/core/internal';
import { sparseDirections, squaredLengths } from './euclidean-form';

/** A distance between sparse rows, as a function of the squared Euclidean distance between their forms. */
export interface SparseDistance {
  formOf(input: Input): SparseRows;
  fromSquared(squared: number): number;
}

/** The distances that sparse rows have are those that dot products give. */
export function sparseDistance(given: Distance): SparseDistance {
  const distance = byKernelName(given);
  if (distance === 'euclidean') return { formOf: toSparse, fromSquared: Math.sqrt };
  if (distance === 'squaredEuclidean') return { formOf: toSparse, fromSquared: (squared) => squared };
  if (distance === 'cosine')
    return { formOf: (input) => sparseDirections(toSparse(input)), fromSquared: (squared) => squared / 2 };
  throw new InputError(
    `distance: sparse rows take cosine, euclidean or squaredEuclidean, not ${typeof distance === 'string' ? distance : (Object(distance).id ?? 'a function')}. For any other, pass toDense(rows).`,
  );
}

/** The measure between two sets of rows, of which one or both are sparse. It is quickest while `i` stays the same. */
export function sparseMeasure(a: Input, b: Input, distance: Distance): PairMeasure {
  const { formOf, fromSquared } = sparseDistance(distance);
  const right = formOf(b);
  const left = a === b ? right : formOf(a);
  const [leftNorms, rightNorms] = [squaredLengths(left), squaredLengths(right)];
  const { starts, indices, values } = right;
  const spread = new Float64Array(left.columns);
  let held = -1;
  return (i, j) => {
    if (i !== held) {
      for (let at = left.starts[held]; at < left.starts[held + 1]; at++) spread[left.indices[at]] = 0;
      for (let at = left.starts[i]; at < left.starts[i + 1]; at++) spread[left.indices[at]] = left.values[at];
      held = i;
    }
    let dot = 0;
    for (let at = starts[j]; at < starts[j + 1]; at++) dot += spread[indices[at]] * values[at];
    return fromSquared(Math.max(0, leftNorms[i] + rightNorms[j] - 2 * dot));
  };
}
