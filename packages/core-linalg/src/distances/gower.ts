import { type CodedTable, type GowerCoding, InputError, type MixedTable } from '@clusterlens/core';
import { codeTable } from '@clusterlens/core/internal';

/** Two rows that share no filled column have no distance. */
function checkOverlap({ codes, rows, columns }: CodedTable): void {
  const sparse = new Map<bigint, number>();
  const patterns = new Map<bigint, number>();
  for (let i = 0; i < rows; i++) {
    let [pattern, filled] = [(1n << BigInt(columns)) - 1n, columns];
    for (let j = 0; j < columns; j++) {
      if (Number.isNaN(codes[i * columns + j])) [pattern, filled] = [pattern ^ (1n << BigInt(j)), filled - 1];
    }
    if (!patterns.has(pattern)) patterns.set(pattern, i);
    if (2 * filled <= columns && !sparse.has(pattern)) sparse.set(pattern, i);
  }
  for (const [pattern, i] of sparse) {
    if (pattern === 0n) throw new InputError(`gower: row ${i + 1} is empty. Drop it.`);
    for (const [other, j] of patterns) {
      if (pattern & other || other === 0n) continue;
      throw new InputError(
        `gower: rows ${i + 1} and ${j + 1} share no filled column, so they have no distance. Drop or fill in one.`,
      );
    }
  }
}

/**
 * Gower's (1971) distance on numbers, categories and missing cells, as R's `daisy`: the mean, over the columns that
 * both rows have, of the gap as a share of the range, or of 0 or 1 for a category. No matrix is built.
 * Pass the `coding` of the fitted table to measure new rows.
 * @param table A table, records, or rows of cells.
 * @param coding What `fitGower` found in the fitted table.
 * @example
 * pairwiseDistances(gower([{ age: 20, city: 'Oslo' }, { age: 40, city: 'Oslo' }])); // 0.5
 */
export function gower(table: MixedTable, coding?: GowerCoding): CodedTable {
  const coded = codeTable(table, 'gower', coding);
  checkOverlap(coded);
  return coded;
}

export { fitGower, type GowerCoding } from '@clusterlens/core';
