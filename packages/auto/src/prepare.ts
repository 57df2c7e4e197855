import {
  checkLabelCount,
  type Data,
  InputError,
  isDissimilarity,
  type Label,
  toPoints,
} from '@clusterlens/core';
import {
  type FeatureOptions,
  type Features,
  isTable,
  selectFeatures,
  type Table,
  toTable,
  transposeTable,
} from '@clusterlens/core/tables';
import { distanceOf, precomputed } from '@clusterlens/core-linalg';
import { type Plan, planFor } from './plan';
import { type Recipe, type Representation, represent, takesTable } from './representation';
import type { AnalyzeInput, AnalyzeOptions, PreparedData } from './result';

/** The rows and columns that are used, in the user's own units. */
export interface Selection extends Omit<PreparedData, 'points'> {
  readonly features: Features;
}

/** The selection, and the rows to cluster that were made from it. */
export type Preparation = Selection & Representation;

const isRecord = (row: unknown) =>
  typeof row === 'object' && row !== null && !Array.isArray(row) && !ArrayBuffer.isView(row);

/** The input as a table, unless it is plain coordinates or a dissimilarity. */
export function tableOf(input: AnalyzeInput, isMixed: boolean): Table | undefined {
  const { table = input } = Object(input); // A bundled data set holds its table.
  if (isTable(table)) return table;
  return Array.isArray(input) && (isMixed || isRecord(input[0])) ? toTable(input) : undefined;
}

function featuresOfPoints(data: Data, options: AnalyzeOptions, isMixed: boolean): Features {
  const { columns, exclude, missing, truth, rowNames, transpose } = options;
  const forTables = {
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
  const given = toPoints(data, 'analyze');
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
  const { columns, exclude, missing, truth, rowNames, transpose } = options;
  const features = selectFeatures(transpose ? transposeTable(table) : table, {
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

/** Picks the columns and rows. With `isMixed`, categories and missing cells stay in. */
export function select(
  input: AnalyzeInput,
  options: AnalyzeOptions,
  isMixed: boolean,
  leaveOut?: FeatureOptions['leaveOut'],
): Selection {
  const table = tableOf(input, isMixed || options.transpose === true);
  const features = table
    ? featuresOfTable(table, options, { mixed: isMixed, leaveOut })
    : featuresOfPoints(input as Data, options, isMixed);
  if (isDissimilarity(features.points))
    checkDistanceOptions(options, table !== undefined && !options.precomputed);
  const { points, mixed, kept, rowNames } = features;
  return {
    ...{ features, kept, rowNames },
    truth: truthOf(features, options.truth),
    original: isDissimilarity(points) || points.columns === 0 ? null : points,
    numericColumns:
      mixed?.columns.filter(({ kind }) => kind === 'number').map(({ name }) => name) ?? features.columns,
  };
}

/** Selects the data and fits the plan's recipe to it. A dissimilarity is used as it is. */
export function prepare(input: AnalyzeInput, options: AnalyzeOptions, { recipe, seed }: Plan): Preparation {
  const selection = select(input, options, takesTable(recipe), directionlessUnder(recipe));
  const { features } = selection;
  const steps = isDissimilarity(features.points) ? { ...recipe, transforms: [] } : recipe;
  return { ...selection, ...represent(features, steps, seed) };
}

/**
 * The data as `analyze` sees it, for plots.
 * @param input What `analyze` takes.
 * @param options Its options, or the `settings` of an analysis.
 * @example
 * const { points, original, kept } = prepareData(table, analysis.settings);
 */
export function prepareData(input: AnalyzeInput, options: AnalyzeOptions = {}): PreparedData {
  // The settings of an analysis name its algorithm and metrics, which need not be at hand for this.
  const { algorithm, metrics: _, ...others } = options;
  const own = { ...others, ...(typeof algorithm === 'function' && { algorithm }) };
  return prepare(input, own, planFor(own));
}
