// On demand, a linkage measures a pair about three times. Storing measures it once, but more than doubles the memory.
import { type Distance, type Input, isDense, type PairMeasure } from '@clusterlens/core';
import { isLookUp } from '../distances/matrix-measure';
import { distanceOf } from '../distances/plugins/lists';

/** From this many columns, storing takes less time, and from the second number about half or less. */
const DEAR_COLUMNS = 32;
const COSTLY_COLUMNS = 96;
/** The bytes that each of those gains is worth: about 10,000 rows, and 20,000. */
const DEAR_BYTES = 8.5e8;
const COSTLY_BYTES = 3.5e9;

/** Whether a linkage starts from the whole matrix of distances. */
export function isWorthStoring(points: Input, distance: Distance, measure: number | PairMeasure): boolean {
  const { rows, columns } = points;
  const bytes = 8 * rows * (typeof measure === 'number' ? rows + columns : rows);
  if (columns >= COSTLY_COLUMNS || (isDense(points) && !distanceOf(distance).kernel))
    return bytes <= COSTLY_BYTES;
  // Half of a condensed matrix's row lies down a column, where every value misses the cache.
  return (columns >= DEAR_COLUMNS || isLookUp(measure)) && bytes <= DEAR_BYTES;
}
