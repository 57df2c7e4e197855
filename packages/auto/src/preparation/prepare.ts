// From the input to the rows that are clustered. Whatever the caller leaves open is chosen from the data.
import {
  createRandom,
  type Data,
  InputError,
  indicesBelow,
  isDissimilarity,
  type Points,
  rowOf,
  type Transform,
  takeRows,
  toWeights,
} from '@clusterlens/core';
import { findColumn, isTable, NoMeasurementsError, type Table } from '@clusterlens/core/tables';
import { distanceOf } from '@clusterlens/core-linalg';
import { gowerTransform, latentSemantic, pickColumns, tfIdf } from '@clusterlens/transforms';
import { type Plan, planFor } from '../plan';
import type { AnalyzeInput, AnalyzeOptions, PreparedData } from '../result';
import { sampleOfRows } from '../sampling';
import { freeTextOf, isMostlyCategories, namedText, namesCategories, SEVERAL, typedTable } from './content';
import { kindOfRows } from './data-kind';
import { type Filled, fillGaps } from './gaps';
import { chooseRepresentation } from './measurements';
import { type DataKind, type Recipe, type Representation, represent, takesTable } from './representation';
import { directionlessUnder, narrowedRows, type Selection, select, tableOf } from './select';

const KIND_ROWS = 1500;

/** The selection, and the rows to cluster that were made from it. */
export interface Preparation extends Filled, Representation {
  readonly kind: DataKind;
  /** The names of the columns that were found to take no part in any grouping. */
  readonly ignoredColumns: string[];
  readonly labelsPartialRows?: boolean;
  /** One per row used. */
  readonly weights?: Float64Array;
  /** The whole input, if it has named columns, with its ratings and categories as they were taken. */
  readonly table?: Table;
}

/** What every route to a representation is given. */
interface Request {
  readonly options: AnalyzeOptions;
  readonly plan: Plan;
}

const categoryRecipe = (): Recipe => ({ transforms: [gowerTransform as Transform], distance: 'euclidean' });

const textRecipe = (): Recipe => ({
  transforms: [
    tfIdf.with({ stemLength: 6, maxTerms: 10_000 }),
    latentSemantic.with({ dimensions: 128 }),
  ] as Transform[],
  distance: 'cosine',
});

function represented(
  selection: Filled,
  recipe: Recipe,
  { options, plan }: Request,
  kind?: DataKind,
): Preparation {
  const representation = represent(selection.features, recipe, plan.seed);
  const { points, distance, transforms } = representation;
  const sample = () => takeRows(points, sampleOfRows(points.rows, KIND_ROWS, createRandom(plan.seed)));
  const isStandard = (options.scale ?? 'standard') === 'standard' && !options.transforms?.length;
  return {
    ...{ ...selection, ...representation, ignoredColumns: [] },
    transforms: selection.filling ? [selection.filling, ...transforms] : transforms,
    kind: kind ?? kindOfRows(sample(), distance, isStandard),
  };
}

/** By a recipe that starts from the table's cells. */
function fromCells(table: Table | Data, recipe: Recipe, request: Request, kind?: DataKind): Preparation {
  const selection = select(table, request.options, { mixed: true });
  return represented({ ...selection, wildCells: [] }, recipe, request, kind);
}

/** By Gower's distance. Rows that have most of their cells share a column, and so have a distance. */
function fromCategories(table: Table, request: Request, kind?: DataKind): Preparation {
  const { options } = request;
  const labelsPartialRows = options.missing === undefined;
  if (options.scale !== undefined && options.scale !== 'range')
    throw new InputError('analyze: categories have no scale. Leave scale out, or name numeric columns.');
  const selection = select(table, options, { mixed: true, ...(labelsPartialRows && { missing: 'keep' }) });
  if (options.missing === 'drop')
    throw new InputError(
      'analyze: missing is "drop", but categories are compared on the cells they have. Leave it out.',
    );
  return {
    ...represented({ ...selection, wildCells: [] }, categoryRecipe(), request, kind),
    labelsPartialRows,
  };
}

/** By the words of a column. A text with no word that others use cannot be placed. */
function fromText(table: Table, name: string, { options, plan }: Request): Preparation {
  const own = { ...options, columns: [name] };
  const prepared = fromCells(
    table,
    plan.isOpen ? textRecipe() : plan.recipe,
    { options: own, plan },
    plan.isOpen ? 'topics' : undefined,
  );
  const points = prepared.points as Points;
  const placed = indicesBelow(points.rows).filter((row) => rowOf(points, row).some(Boolean));
  const isPlaced = new Set(placed);
  const selection = narrowedRows(prepared, (at) => isPlaced.has(at));
  const lost = points.rows - placed.length;
  const notes = lost > 0 ? [`Texts that share no word with another are left unassigned: ${lost}.`] : [];
  const features = {
    ...selection.features,
    mixed: undefined,
    notes: [...selection.features.notes, ...notes],
  };
  return { ...prepared, ...selection, features, points: takeRows(points, placed) };
}

/** By numeric columns. */
function fromMeasurements(input: Table | Data, request: Request): Preparation {
  const { options, plan } = request;
  const { recipe, seed } = plan;
  // An average is no value of a flag, nor a place on the globe.
  const { scalable, angular } = distanceOf(recipe.distance);
  const keepsGaps = options.missing === undefined && (scalable || angular);
  const selectWith = (own: AnalyzeOptions, { leaveOut = directionlessUnder(recipe) } = {}) =>
    select(input, own, { leaveOut, ...(keepsGaps && { missing: 'keep' }) });
  const selection = selectWith(options);
  if (isDissimilarity(selection.features.points))
    return represented({ ...selection, wildCells: [] }, { ...recipe, transforms: [] }, request);
  if (plan.isOpen && isTable(input) && !options.columns && isMostlyCategories(input, selection.features))
    return fromCategories(input, request, 'categories');
  const isFree = plan.isOpen && options.scale === undefined && options.algorithm === undefined;
  const fill = (some: Selection) => fillGaps(some, isFree && options.missing === undefined, seed);
  const filled = fill(selection);
  if (!isFree) return represented(filled, recipe, request);

  const { points, columns } = filled.features;
  const choice = chooseRepresentation(points, columns, options.columns !== undefined, createRandom(seed));
  const { kind, ignored } = choice;
  if (kind === 'categories' && isTable(input) && !options.missing)
    return fromCategories(input, request, kind);
  if (kind === 'topics') {
    const hasZeros =
      isTable(input) && indicesBelow(points.rows).some((row) => !rowOf(points, row).some(Boolean));
    const directed = hasZeros ? fill(selectWith(options, { leaveOut: 'zero' })) : filled;
    return { ...represented(directed, choice, request, kind), original: null, numericColumns: [] };
  }
  if (ignored.size === 0) return represented(filled, choice, request, kind);

  const places = [...columns.keys()].filter((j) => !ignored.has(j));
  const ignoredColumns = Array.from(ignored.keys(), (j) => columns[j]);
  // Plain rows keep their places. A table loses the columns, so that new files need not have them.
  if (!isTable(input)) {
    const transforms = [pickColumns.with({ places }) as Transform, ...choice.transforms];
    return { ...represented(filled, { ...choice, transforms }, request, kind), ignoredColumns };
  }
  const narrow = fill(selectWith({ ...options, columns: places.map((j) => columns[j]) }));
  const setAside = [
    ...filled.features.setAside,
    ...Array.from(ignored, ([j, detail]) => ({ name: columns[j], reason: 'uninformative' as const, detail })),
  ];
  return {
    ...represented({ ...narrow, features: { ...narrow.features, setAside } }, choice, request, kind),
    ignoredColumns,
  };
}

/** By whatever a table without measurements has: a text, unless it stands beside several categories. */
function fromWords(table: Table, request: Request, refusal: Error): Preparation {
  const text = freeTextOf(table, request.options);
  try {
    const categories = fromCategories(table, request, 'categories');
    if (categories.features.columns.length >= (text ? SEVERAL : 2)) return categories;
  } catch (error) {
    if (!(error instanceof NoMeasurementsError)) throw error;
  }
  if (!text) throw refusal;
  return fromText(table, text.name, request);
}

function fromTable(table: Table, request: Request): Preparation {
  const { options, plan } = request;
  const text = namedText(table, options);
  if (text && (plan.isOpen || options.text)) return fromText(table, text.name, request);
  if (takesTable(plan.recipe)) return fromCells(table, plan.recipe, request);
  if (!plan.isOpen) return fromMeasurements(table, request);
  if (options.categorical || namesCategories(table, options)) {
    const measured = () => {
      try {
        return select(table, options, { missing: 'keep' }).features.columns;
      } catch (error) {
        if (error instanceof NoMeasurementsError) return undefined;
        throw error;
      }
    };
    const others = options.columns ?? measured();
    const columns = others && [...others, ...(options.categorical ?? [])];
    return fromCategories(table, { plan, options: { ...options, columns } });
  }
  try {
    return fromMeasurements(table, request);
  } catch (error) {
    if (error instanceof NoMeasurementsError) return fromWords(table, request, error);
    throw error;
  }
}

function weightsOf(
  table: Table | undefined,
  weights: AnalyzeOptions['weights'],
  { kept, features }: Preparation,
) {
  if (weights === undefined) return undefined;
  const given = typeof weights === 'string' && table ? findColumn(table, weights).values : weights;
  const all = toWeights(given as ArrayLike<number>, features.inputRows, 'analyze') as Float64Array;
  return toWeights(
    Float64Array.from(kept, (row) => all[row]),
    kept.length,
    'analyze',
  );
}

/** Selects the data, and fits the plan's recipe to it or chooses one. A dissimilarity is used as it is. */
export function prepare(input: AnalyzeInput, given: AnalyzeOptions, plan: Plan): Preparation {
  const { weights, transforms } = given;
  const options =
    typeof weights === 'string' ? { ...given, exclude: [...(given.exclude ?? []), weights] } : given;
  const isCells = takesTable(plan.recipe);
  const untyped = tableOf(input, isCells || options.transpose === true);
  const table = untyped && typedTable(untyped, options, !(isCells && transforms?.length));
  const request = { options, plan };
  const prepared = table
    ? fromTable(table, request)
    : isCells
      ? fromCells(input as Data, plan.recipe, request)
      : fromMeasurements(input as Data, request);
  return { ...prepared, table, weights: weightsOf(table, weights, prepared) };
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
  const plan = planFor({ ...others, ...(typeof algorithm === 'function' && { algorithm }) });
  return prepare(input, options, plan);
}
