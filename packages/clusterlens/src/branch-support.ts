import { hierarchical } from '@clusterlens/algorithms';
import { type BranchSupport, checkOptions, type Data } from '@clusterlens/core';
import { runOptionNames } from '@clusterlens/core-linalg';
import type { TreeSupportOptions } from '@clusterlens/stability';
import { supportAs } from '@clusterlens/stability/internal';

/** The options of {@link branchSupport}. `linkage` and `distance` are those of `hierarchical`. */
export type BranchSupportOptions = Omit<TreeSupportOptions, 'algorithm'> &
  Pick<Parameters<typeof hierarchical.with>[0], 'linkage' | 'distance'>;

/**
 * A dendrogram of the rows, and how sure each branch is, by the multiscale bootstrap of the columns.
 * @param data Rows of numbers, whose columns are a sample of many possible ones, as genes are.
 * @param options `linkage`, `distance`, `resamples`, `seed`, `threads`, `signal` and `onProgress`.
 * @example
 * const support = await branchSupport(samples, { linkage: 'average', distance: 'correlation' });
 * const spec = dendrogramPlot(support.tree, { support });
 */
export async function branchSupport(data: Data, options: BranchSupportOptions = {}): Promise<BranchSupport> {
  checkOptions('branchSupport', {}, options, ['linkage', 'distance', 'resamples', ...runOptionNames]);
  const { linkage, distance, ...run } = options;
  return supportAs('branchSupport', data, { ...run, algorithm: hierarchical.with({ linkage, distance }) });
}
