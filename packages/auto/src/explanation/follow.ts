// Carries an earlier model's numbers and names over to today's clusters.
import { InputError, type Registry } from '@clusterlens/core';
import { compareClusterings, findDrift } from '@clusterlens/explain';
import { withClusters } from '../model/cluster-model';
import type { SavedModel } from '../model/format';
import { type Prediction, predictDetails } from '../model/predict-details';
import { clustersOf, parseModel } from '../model/saved-model';
import type { AnalyzeInput, Change, Findings } from '../result';
import type { Described } from './described';

/** An earlier model, and what it makes of today's rows. */
export interface Previous extends Prediction {
  readonly model: SavedModel;
}

/** Applies the earlier model, so that one that does not fit the input is refused before the search. */
export function openPrevious(given: SavedModel, input: AnalyzeInput, registry: Registry): Previous {
  const model = parseModel(given, 'analyze: previous');
  try {
    return { model, ...predictDetails(model, input, { registry }) };
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(`analyze: the previous model does not fit these rows. ${cause.message}`, { cause });
  }
}

/** The findings with the answer's clusters under new numbers, and all that is listed by cluster in their order. */
function renumbered(findings: Findings, labels: Int32Array, rename: (label: number) => number): Findings {
  const { k, clusters, stability, agreement, model, levels } = findings;
  const order = [...clusters.keys()].sort((a, b) => rename(a) - rename(b));
  const ordered = <Item>(list: readonly Item[]) => order.map((at) => list[at]);
  const isPerCluster = (value: unknown) => Array.isArray(value) && value.length === clusters.length;
  const lists = Object.entries(stability ?? {}).filter(([, value]) => isPerCluster(value));
  return {
    ...findings,
    labels,
    levels: levels.map((level) => (level.k === k ? { ...level, labels: labels.slice() } : level)),
    clusters: ordered(clusters).map((cluster) => ({ ...cluster, label: rename(cluster.label) })),
    stability: stability && {
      ...stability,
      ...Object.fromEntries(lists.map(([name, list]) => [name, ordered(list as unknown[])])),
    },
    agreement: agreement && {
      ...agreement,
      table: {
        ...agreement.table,
        columnNames: agreement.table.columnNames.map((name) => rename(Number(name))),
      },
    },
    model: { ...model, fit: withClusters(model.fit, rename) },
  };
}

/** Today's findings in the earlier numbers, the names that they inherit, and what has changed. */
export function follow(
  findings: Findings,
  { model, labels: before, unusual }: Previous,
  data: Described['data'],
) {
  const earlier = clustersOf(model);
  const { labels, ...compared } = compareClusterings(before, findings.labels, {
    earlier,
    unusual,
    nextLabel: model.baseline?.nextLabel,
    renumber: findings.k > 1,
  });
  const numbers = new Map<number, number>();
  for (let row = 0; row < labels.length; row++) numbers.set(findings.labels[row], labels[row]);
  const rename = (label: number) => numbers.get(label) ?? label;
  const nameOf = (label: number) => earlier.find((cluster) => cluster.label === label)?.name;
  const change: Change = {
    ...compared,
    earlier: earlier.map(({ label, name, share }) => ({ label, name: name ?? null, share: share ?? null })),
    drift: findDrift(model.baseline?.columns ?? [], data),
  };
  if (findings.k < 2) return { findings, change, names: {} };
  const inherited = compared.clusters.flatMap(({ label }) => {
    const name = nameOf(label);
    return name && !/^(?:Cluster|Segment) \d+$/.test(name) ? [[label, name]] : [];
  });
  const names: Record<number, string> = Object.fromEntries(inherited);
  return { findings: renumbered(findings, labels, rename), change, names };
}
