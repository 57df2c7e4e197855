// The last step of `analyze`: what each cluster is, what has changed, and what later rows will be judged by.
import { isTable, withoutContacts } from '@clusterlens/core/tables';
import { type ClusterNames, explainClusters, summarizeColumns } from '@clusterlens/explain';
import { checkClusterNames } from '@clusterlens/explain/internal';
import type { AnalysisContext } from '../context';
import { nounFor } from '../describe';
import { fitReach } from '../model/reach';
import type { Preparation } from '../preparation/preparation';
import type { Analysis, AnalyzeOptions, Findings } from '../result';
import { describedBy } from './described';
import { follow, type Previous } from './follow';

/** What the findings were made from. */
interface Sources {
  readonly prepared: Preparation;
  readonly context: AnalysisContext;
  readonly options: AnalyzeOptions;
  readonly previous?: Previous;
}

/** The caller's names, and the inherited ones that these do not replace or take. */
function namesFor(
  { clusters }: Findings,
  given: ClusterNames,
  inherited: Record<number, string>,
): ClusterNames {
  const labels = clusters.map(({ label }) => label);
  const own = checkClusterNames('analyze', given, labels);
  const names = labels.map((label, at) => [
    label,
    own[at] ?? (!own.includes(inherited[label]) && inherited[label]),
  ]);
  return Object.fromEntries(names.filter(([, name]) => name));
}

/** Completes an analysis. */
export function explained(found: Findings, { prepared, context, options, previous }: Sources): Analysis {
  const { kept, weights: keptWeights } = prepared;
  const { data, ...roles } = describedBy(prepared, options);
  const { findings, change, names } = previous
    ? follow(found, previous, data)
    : { findings: found, change: null, names: {} };
  const { labels, split, clusters, seed } = findings;

  const weights = keptWeights && new Float64Array(labels.length);
  if (weights) for (const [at, weight] of keptWeights.entries()) weights[kept[at]] = weight;
  const explanation = explainClusters(data, split?.labels ?? labels, {
    ...{ ...roles, weights, seed, noun: nounFor(findings) },
    names: namesFor(findings, options.names ?? {}, names),
  });

  const { points, distance, random } = context;
  const reach = fitReach(
    points,
    kept.map((row) => labels[row]),
    distance,
    random.stream('reach'),
  );
  const used = [...(change?.earlier ?? []), ...(split ? [{ label: 0 }] : clusters)].map(
    ({ label }) => label + 1,
  );
  return {
    ...findings,
    clusters: clusters.map((cluster, at) => ({
      ...explanation.clusters[at],
      ...cluster,
      // Texts that all differ also name their rows.
      typical: cluster.typical.map((name) =>
        roles.text && !/^(?:\S*|row \d+)$/.test(name) ? withoutContacts(name) : name,
      ),
    })),
    profiled: explanation.profiled,
    change,
    baseline: {
      columns: summarizeColumns(data, {
        columns: isTable(data) ? (roles.columns ?? []) : undefined,
        rows: kept,
      }),
      ...(reach && { reach }),
      nextLabel: Math.max(previous?.model.baseline?.nextLabel ?? 0, ...used),
    },
  };
}
