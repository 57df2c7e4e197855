// Which rows and columns of the input are used.
import {
  checkLabelCount,
  type Data,
  InputError,
  isDissimilarity,
  isSparse,
  type Label,
  type Points,
  type SparseData,
  toFloatRows,
  toInput,
  toPoints,
} from '@clusterlens/core';
import {
  type FeatureOptions,
  type Features,
  isTable,
  selectFeatures,
  type Table,
  toTable,
} from '@clusterlens/core/tables';
import { distanceOf, precomputed } from '@clusterlens/core-linalg';
import type { AnalyzeInput, AnalyzeOptions, PreparedData } from '../result';
import type { Recipe } from './representation';

/** The rows and columns that are used, in the user's own units. */
export interface Selection extends Omit<PreparedData, 'points' | 'distance'> {
  readonly features: Features;
}

const isRecord = (row: unknown) =>
  typeof row === 'object' && row !== null && !Array.isArray(row) && !ArrayBuffer.isView(row);

/** Whether the input is a list of texts, some of which may be missing. */
export const isTexts = (input: AnalyzeInput): input is readonly string[] =>
  Array.isArray(input) && typeof input.find((text) => text !== null && text !== undefined) === 'string';

/** Whether the input is meant as sparse rows. */
export const isSparseData = (input: unknown): input is SparseData => Object(input).starts !== undefined;

/** The input as a table, unless it is plain coordinates or a dissimilarity. */
export function tableOf(input: AnalyzeInput, isMixed: boolean): Table | undefined {
  const { table = input } = Object(input); // A bundled data set holds its table.
  if (isTable(table)) return table;
  if (isTexts(input)) {
    const values = Array.from(input, (text) => (text === null || text === undefined ? null : String(text)));
    return { rows: input.length, columns: [{ name: 'text', kind: 'text', values }] };
  }
  return Array.isArray(input) && (isMixed || isRecord(input[0])) ? toTable(input) : undefined;
}

function featuresOfPoints(data: Data, options: AnalyzeOptions, isMixed: boolean): Features {
  const { columns, exclude, missing, truth, rowNames, transpose, categorical, text, weights } = options;
  const forTables = {
    ...{ categorical, text, weights: typeof weights === 'string' },
    rowNames,
    transpose,
    columns,
    exclude,
    missing,
    truth: typeof truth === 'string',
    'Gower distance, or a transform of tables,': isMixed,
  };
  const misplaced = Object.entries(forTables).find(([, given]) => given)?.[0];
  if (misplaced) {
    throw new InputError(
      `analyze: ${misplaced} needs named columns. Pass a table or records, or leave it out.`,
    );
  }
  // Embeddings come in float32, and a million of them have no room for a copy.
  const isFloat32 = Object(data).data?.[Symbol.toStringTag] === 'Float32Array';
  const check = isFloat32 ? toFloatRows : isSparseData(data) ? toInput : toPoints;
  const given = check(data, 'analyze') as Points;
  const points = options.precomputed && !isDissimilarity(given) ? precomputed(given) : given;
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

function featuresOfTable(table: Table, options: AnalyzeOptions, needs: FeatureOptions): Features {
  const { columns, exclude, missing, truth, rowNames } = options;
  const features = selectFeatures(table, {
    ...{ columns, exclude, missing, rowNames, precomputed: options.precomputed, ...needs },
    truth: typeof truth === 'string' ? truth : undefined,
  });
  const { distances } = features;
  return distances
    ? { ...features, points: precomputed(distances) as unknown as Features['points'] }
    : features;
}

/** Refuses what only measurements could use. */
function checkDistanceOptions(options: AnalyzeOptions, isFound: boolean): void {
  const idle = (['scale', 'distance', 'transforms', 'missing'] as const).find(
    (name) => !['', 'none', 'euclidean', 'drop', 'error'].includes(String(options[name] ?? '')),
  );
  const otherwise = isFound ? ', or pass --no-precomputed' : '';
  if (idle)
    throw new InputError(`analyze: the input already holds distances. Leave ${idle} out${otherwise}.`);
}

/** The rows that a distance by direction cannot compare, where it gets them as they are in the table. */
export function directionlessUnder({ transforms, distance }: Recipe): FeatureOptions['leaveOut'] {
  const { angular, kernel } = distanceOf(distance);
  if (!angular || transforms.length > 0) return undefined;
  return kernel === 'correlation' ? 'constant' : 'zero';
}

function truthOf(
  { truth, kept, inputRows }: Features,
  given: AnalyzeOptions['truth'],
): PreparedData['truth'] {
  if (given === undefined || typeof given === 'string') return truth;
  checkLabelCount(given, 'analyze: truth', inputRows);
  return { name: 'truth', labels: Array.from(kept, (row): Label | null => given[row] ?? null) };
}

/** Picks the columns and rows. `needs` is what the representation asks of a table, beyond the caller's options. */
export function select(input: Table | Data, options: AnalyzeOptions, needs: FeatureOptions): Selection {
  const table = isTable(input) ? input : undefined;
  const features = table
    ? featuresOfTable(table, options, needs)
    : featuresOfPoints(input as Data, options, needs.mixed === true);
  if (isDissimilarity(features.points))
    checkDistanceOptions(options, table !== undefined && !options.precomputed);
  const { points, mixed, kept, rowNames } = features;
  return {
    ...{ features, kept, rowNames },
    truth: truthOf(features, options.truth),
    original: isDissimilarity(points) || isSparse(points) || points.columns === 0 ? null : points,
    numericColumns:
      mixed?.columns.filter(({ kind }) => kind === 'number').map(({ name }) => name) ?? features.columns,
  };
}

/** The selection without the rows for which `isKept` is false. */
export function narrowedRows(selection: Selection, isKept: (at: number) => boolean): Selection {
  const { features, kept: all, rowNames, truth } = selection;
  const some = <Value>(values: readonly Value[]) => values.filter((_, at) => isKept(at));
  const kept = all.filter((_, at) => isKept(at));
  return {
    ...{ ...selection, kept, features: { ...features, kept } },
    rowNames: rowNames && some(rowNames),
    truth: truth && { ...truth, labels: some(truth.labels) },
  };
}
