/** A hierarchy over n rows. Nodes 0 to n − 1 are the rows; merge i makes node n + i. */
export interface Tree {
  /** The two nodes that each merge joins, left first. */
  readonly merges: readonly (readonly [number, number])[];
  /** The height of each merge. Under centroid and median linkage they can go down. */
  readonly heights: readonly number[];
  /** The rows from left to right, so that no branches cross. */
  readonly order: readonly number[];
}

/** A tree, and how sure each of its branches is. Each list has one entry per merge. */
export interface BranchSupport {
  readonly tree: Tree;
  /** The share of resamples whose tree has exactly this branch, smoothed over the scales. It runs low. */
  readonly bootstrap: number[];
  /** The approximately unbiased probability. From 0.95, a branch is usually believed. */
  readonly unbiased: number[];
  /** The standard error of `unbiased` that comes from drawing only so many resamples. */
  readonly standardErrors: number[];
  /** The sizes of the resamples, as shares of the columns. */
  readonly scales: number[];
  /** The resamples at each scale. */
  readonly resamples: number;
  readonly threadsUsed: number;
}
