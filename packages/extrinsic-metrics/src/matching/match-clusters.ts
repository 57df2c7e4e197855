import { type ComparisonArguments, type Label, readComparison } from '@clusterlens/core';
import { contingency } from '@clusterlens/core-linalg';
import { bestMatching } from './best-matching';

/** A true class, the predicted cluster matched to it, and the rows that they share. */
export interface ClusterMatch {
  truth: Label;
  predicted: Label;
  count: number;
}

/**
 * The one-to-one matching of classes to clusters that covers the most rows. A label may have no partner.
 * @param input The known classes and the clusters, or their contingency table.
 * @example
 * matchClusters(['a', 'a', 'b', 'b'], [1, 1, 0, 0]);
 */
export function matchClusters(...input: ComparisonArguments): ClusterMatch[] {
  const table = contingency(readComparison('matchClusters', input)[0]);
  const { rowNames, columnNames, cells } = table;
  return Array.from(bestMatching(table), (cell) => ({
    truth: rowNames[cells.rows[cell]],
    predicted: columnNames[cells.columns[cell]],
    count: cells.counts[cell],
  }));
}
