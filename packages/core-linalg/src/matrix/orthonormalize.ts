import { createRandom, type Points } from '@clusterlens/core';
import { eigenKernels } from '../generated/eigen';
import { withWorkspace } from '../wasm/workspace';

/** A unit row with less than this square left once the earlier rows are taken from it has no direction of its own. */
const LOST = 1e-20;

/** Scales a row to unit length, unless it is all zeros. */
function normalize(row: Float64Array): void {
  let squares = 0;
  for (let j = 0; j < row.length; j++) squares += row[j] * row[j];
  for (let j = 0, scale = squares > 0 ? 1 / Math.sqrt(squares) : 0; j < row.length; j++) row[j] *= scale;
}

/**
 * Gram–Schmidt on at most as many rows as there are columns. A row that depends on those before it gives way to a
 * random one. The first `orthogonal` rows are known to be at right angles already.
 */
export function orthonormalize({ data, rows, columns }: Points, orthogonal = 0): Points {
  const random = createRandom();
  return withWorkspace('orthonormalize', (space) => {
    const basis = space.copy(Float64Array, data);
    for (let i = 0; i < rows; i++) {
      const row = basis.subarray(i * columns, (i + 1) * columns);
      normalize(row);
      // What is left of a row that has shrunk much is partly rounding, so it goes through again.
      for (let left = 0; i >= orthogonal && left < 0.5; ) {
        left = eigenKernels().removeEarlier(basis.byteOffset, columns, i);
        if (left < LOST) row.set(row.map(() => random.normal()));
        normalize(row);
      }
    }
    return { data: basis.slice(), rows, columns };
  });
}
