import { ImpossibleKError, type Points } from '@clusterlens/core';
import { countDistinctRows } from '@clusterlens/core-linalg';

/** Refuses a k above the number of distinct rows. */
export function requireDistinctRows(who: string, points: Points, k: number): void {
  const distinct = countDistinctRows(points, k);
  if (distinct < k) {
    const noun = distinct === 1 ? 'row' : 'rows';
    throw new ImpossibleKError(
      `${who}: k is ${k}, but the data has only ${distinct} distinct ${noun}. Choose k from 1 to ${distinct}.`,
    );
  }
}
