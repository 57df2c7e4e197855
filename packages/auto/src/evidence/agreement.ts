import { type Label, type Registry, UNASSIGNED } from '@clusterlens/core';
import { contingencyTable } from '@clusterlens/core-linalg';
import { compare } from '@clusterlens/extrinsic-metrics';
import type { Analysis, PreparedData } from '../result';

/** How the labels compare with the known classes, over the rows that have one. */
export function agreementWith(
  truth: PreparedData['truth'],
  labels: Int32Array,
  registry: Registry,
): Analysis['agreement'] {
  const known = truth?.labels.filter((label): label is Label => label !== null) ?? [];
  if (!truth || known.length === 0) return null;
  // A known class of −2 is a class like any other, where a table would take it for an unassigned row.
  const table = contingencyTable(
    known.includes(UNASSIGNED) ? known.map(String) : known,
    labels.filter((_, row) => truth.labels[row] !== null),
  );
  const metrics = registry.list('extrinsic');
  return { truth: truth.name, scores: compare(table, metrics.length > 0 ? { metrics } : {}), table };
}
