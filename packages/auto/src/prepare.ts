import {
  checkLabelCount,
  type Data,
  InputError,
  isDissimilarity,
  type Label,
  toPoints,
} from '@clusterlens/core';
import { type Features, isTable, selectFeatures, type Table, toTable } from '@clusterlens/core/tables';
import {
  applyScaling,
  fitGower,
  fitScaling,
  type GowerCoding,
  gower,
  type Scaling,
} from '@clusterlens/core-linalg';
import { geometryOf } from './plan';
import type { AnalyzeInput, AnalyzeOptions, PreparedData } from './result';

/** The rows to cluster, and how they were made from the input. */
export interface Preparation extends PreparedData {
  readonly features: Features;
  readonly scaling: Scaling | null;
  readonly gower?: GowerCoding;
}

const isRecord = (row: unknown) =>
  typeof row === 'object' && row !== null && !Array.isArray(row) && !ArrayBuffer.isView(row);

/** The input as a table, unless it is plain coordinates or a dissimilarity. */
export function tableOf(input: AnalyzeInput, isMixed: boolean): Table | undefined {
  const { table = input } = Object(input); // A bundled data set holds its table.
  if (isTable(table)) return table;
  return Array.isArray(input) && (isMixed || isRecord(input[0])) ? toTable(input) : undefined;
}

function featuresOfPoints(data: Data, options: AnalyzeOptions): Features {
  const { columns, exclude, missing, truth, distance } = options;
  const forTables = {
    columns,
    exclude,
    missing,
    truth: typeof truth === 'string',
    'Gower distance': distance === 'gower',
  };
  const misplaced = Object.entries(forTables).find(([, given]) => given)?.[0];
  if (misplaced) {
    throw new InputError(
      `analyze: ${misplaced} needs named columns. Pass a table or records, or leave it out.`,
    );
  }
  const points = toPoints(data, 'analyze');
  return {
    points: points as Features['points'],
    columns: isDissimilarity(points)
      ? []
      : Array.from({ length: points.columns }, (_, j) => `column ${j + 1}`),
    setAside: [],
    inputRows: points.rows,
    kept: new Int32Array(points.rows).map((_, row) => row),
    imputed: 0,
    notes: [],
  };
}

function truthOf(
  { truth, kept, inputRows }: Features,
  given: AnalyzeOptions['truth'],
): PreparedData['truth'] {
  if (given === undefined || typeof given === 'string') return truth;
  checkLabelCount(given, 'analyze: truth', inputRows);
  return { name: 'truth', labels: Array.from(kept, (row): Label | null => given[row] ?? null) };
}

/** Picks the columns and rows, and classifier or codes them. */
export function prepare(input: AnalyzeInput, options: AnalyzeOptions): Preparation {
  const { columns, exclude, missing, truth } = options;
  const { distance, method } = geometryOf(options);
  const table = tableOf(input, distance === 'gower');
  const features = table
    ? selectFeatures(table, {
        columns,
        exclude,
        missing,
        truth: typeof truth === 'string' ? truth : undefined,
        mixed: distance === 'gower',
      })
    : featuresOfPoints(input as Data, options);
  const { points, mixed, kept, rowNames } = features;
  const shared = {
    ...{ features, kept, rowNames },
    truth: truthOf(features, truth),
    original: isDissimilarity(points) || points.columns === 0 ? null : points,
    numericColumns:
      mixed?.columns.filter(({ kind }) => kind === 'number').map(({ name }) => name) ?? features.columns,
  };
  if (mixed) {
    const coding = fitGower(mixed);
    return { ...shared, points: gower(mixed, coding), scaling: null, gower: coding };
  }
  if (isDissimilarity(points)) {
    const idle = (options.scale ?? 'none') !== 'none' ? 'scale' : distance !== 'euclidean' && 'distance';
    if (idle) throw new InputError(`analyze: the input already holds distances. Leave ${idle} out.`);
    return { ...shared, points, scaling: null };
  }
  const scaling = fitScaling(points, method);
  return { ...shared, points: applyScaling(points, scaling), scaling };
}

/** The data as `analyze` sees it under these options (or under an analysis's `settings`), for plots. */
export const prepareData = (input: AnalyzeInput, options: AnalyzeOptions = {}): PreparedData =>
  prepare(input, options);
