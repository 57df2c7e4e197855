import type { AnalyzeOptions } from '@clusterlens/auto';
import {
  agreementWith,
  leadingSteps,
  type Preparation,
  planFor,
  prepare,
  saveDistance,
} from '@clusterlens/auto/internal';
import {
  clusterSizes,
  countOf,
  DEFAULT_SEED,
  encodeLabels,
  InputError,
  type IntrinsicMetric,
  isDense,
  type Label,
  NOISE,
  type Registry,
  scorePartitions,
  takeRows,
  UNASSIGNED,
} from '@clusterlens/core';
import { type Column, findColumn, NoMeasurementsError, type Table } from '@clusterlens/data';
import { calinskiHarabasz, daviesBouldin, dunn, silhouette, wcss } from '@clusterlens/intrinsic-metrics';
import type { ColumnFlags } from './flags';

/** Indices that visit every pair of rows get a sample of this many. */
const SAMPLE_ROWS = 30_000;

const cellAt = ({ values }: Column, row: number) => (Number.isNaN(values[row]) ? null : values[row]);

function labelAt(column: Column, row: number): Label | null {
  const cell = cellAt(column, row);
  if (cell === String(NOISE)) return NOISE;
  return String(cell) === String(UNASSIGNED) ? null : cell;
}

function metricsOf(
  ids: string[] | undefined,
  registry: Registry,
  extra: readonly { id: string }[],
): IntrinsicMetric[] {
  if (ids?.[0] === 'all') return registry.list('intrinsic');
  if (ids) return ids.map((id) => registry.get(id, 'intrinsic'));
  const usual = [silhouette, calinskiHarabasz, daviesBouldin, dunn, wcss, ...extra].map(({ id }) => id);
  return usual.flatMap((id) => registry.list('intrinsic').filter((metric) => metric.id === id));
}

/** A file of nothing but two labellings can still be compared. */
function measurements(table: Table, options: AnalyzeOptions): Preparation | undefined {
  try {
    return prepare(table, options, planFor(options));
  } catch (error) {
    if (error instanceof NoMeasurementsError && options.truth !== undefined) return undefined;
    throw error;
  }
}

/** Intrinsic indices of a table's column of labels and, with `truth`, their agreement with known classes. */
export function scoreLabels(table: Table, flags: ColumnFlags & { cluster: string }, registry: Registry) {
  const { columns, missing, scale, distance, truth, rowNames, precomputed, seed = DEFAULT_SEED } = flags;
  const column = findColumn(table, flags.cluster);
  const exclude = [column.name, ...(flags.exclude ?? [])];
  const options = {
    columns,
    exclude,
    missing,
    scale,
    distance,
    truth,
    rowNames,
    precomputed,
    transforms: flags.transform,
    seed,
    registry,
  };
  const plan = planFor(options);
  const labelled = Array.from({ length: table.rows }, (_, row) => row).filter(
    (row) => labelAt(column, row) !== null,
  );
  if (labelled.length === 0)
    throw new InputError(`--cluster ${column.name} holds no labels. Name another column.`);
  const labelsAt = (rows: number[]) => encodeLabels(rows.map((row) => labelAt(column, row) ?? NOISE));
  const { labels, k, names } = labelsAt(labelled);

  const prepared = measurements(table, options);
  const kept = prepared?.kept ?? [];
  const used = [...kept.keys()].filter((i) => labelAt(column, kept[i]) !== null);
  const isSampled = used.length > SAMPLE_ROWS;
  const metrics = (used.length > 0 ? metricsOf(flags.metrics, registry, plan.extraMetrics) : []).map(
    (metric) =>
      isSampled && metric.cost === 'quadratic' ? metric.with({ sampleSize: SAMPLE_ROWS }) : metric,
  );
  const labellings = [labelsAt(used.map((i) => kept[i]))];
  const curves =
    prepared && metrics.length > 0
      ? scorePartitions({
          points: takeRows(prepared.points, used),
          distance: prepared.distance,
          weights: undefined,
          labellings,
          metrics,
          seed,
        })
      : [];
  const known = truth === undefined ? undefined : findColumn(table, truth);
  const agreement = agreementWith(
    known && { name: known.name, labels: labelled.map((row) => cellAt(known, row)) },
    labels,
    registry,
  );
  const notes = [
    ...(table.notes ?? []),
    labelled.length < table.rows &&
      `Left out for having no label: ${countOf(table.rows - labelled.length, 'row')}.`,
    prepared &&
      used.length < labelled.length &&
      `Left out of the indices for missing cells: ${countOf(labelled.length - used.length, 'row')}.`,
    isSampled && `Indices over pairs of rows use a sample of ${countOf(SAMPLE_ROWS, 'row')}.`,
  ];
  return {
    k,
    rows: { input: table.rows, labelled: labelled.length, used: used.length },
    clusters: clusterSizes(labels, k).map((size, cluster) => ({ label: names[cluster], size })),
    scores: Object.fromEntries(curves.map(({ values }, i) => [metrics[i].id, values[0]])),
    reasons: Object.fromEntries(
      curves.flatMap(({ reasons }, i) => (reasons[0] ? [[metrics[i].id, reasons[0]]] : [])),
    ),
    agreement: agreement && {
      ...agreement,
      table: {
        ...agreement.table,
        columnNames: agreement.table.columnNames.map((code) => names[Number(code)] ?? NOISE),
      },
    },
    columns: prepared?.features.columns ?? [],
    setAside: prepared?.features.setAside ?? [],
    transforms: prepared?.transforms ?? [],
    scaling:
      prepared && isDense(prepared.points)
        ? leadingSteps(prepared.transforms, prepared.features.columns.length).scaling
        : null,
    distance: prepared ? saveDistance(prepared.points, prepared.distance).id : 'euclidean',
    notes: notes.filter((note) => typeof note === 'string'),
  };
}
