import { checkResult } from '@clusterlens/core/internal';
import type { ClusterNames } from '@clusterlens/explain';
import { checkClusterNames } from '@clusterlens/explain/internal';
import type { SavedModel } from '../model/format';
import { clustersOf } from '../model/saved-model';
import type { Analysis } from '../result';

/**
 * Gives clusters names of your own. The others keep theirs.
 * @param result An analysis, or a model that `toModel` or `parseModel` gave. It is not changed.
 * @param names The new names, by label.
 * @example
 * const model = toModel(renameClusters(analysis, { 0: 'Savers', 2: 'Borrowers' }));
 */
export function renameClusters<Result extends Analysis | SavedModel>(
  result: Result,
  names: ClusterNames,
): Result {
  const isModel = 'formatVersion' in Object(result);
  checkResult(
    'renameClusters',
    result,
    [isModel ? 'fit' : 'clusters'],
    'the result of analyze or parseModel',
  );
  const clusters = isModel ? clustersOf(result as SavedModel) : (result as Analysis).clusters;
  const labels = clusters.map(({ label }) => label);
  const given = checkClusterNames('renameClusters', names, labels);
  const renamed = clusters.map((cluster, at) => ({ ...cluster, name: given[at] ?? cluster.name }));
  checkClusterNames(
    'renameClusters',
    Object.fromEntries(renamed.flatMap(({ label, name }) => (name === undefined ? [] : [[label, name]]))),
    labels,
  );
  return { ...result, clusters: renamed };
}
