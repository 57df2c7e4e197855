// From the input to the rows that are clustered. Whatever the caller leaves open is chosen from the data.
import { type Data, toWeights } from '@clusterlens/core';
import { findColumn, NoMeasurementsError, type Table } from '@clusterlens/core/tables';
import { type Plan, planFor } from '../plan';
import type { AnalyzeInput, AnalyzeOptions, PreparedData } from '../result';
import { freeTextOf, namedText, namesCategories, typedTable } from './content';
import { fromCategories, fromCells, fromText, fromWords } from './from-cells';
import { fromMeasurements, fromSparse } from './from-measurements';
import type { Preparation, Request } from './preparation';
import { isByWords, takesTable } from './representation';
import { isSparseData, isTexts, select, tableOf } from './select';

/** The measurements that would be used unasked, if the table has any. */
function measuredColumns(table: Table, options: AnalyzeOptions): string[] | undefined {
  try {
    return select(table, options, { missing: 'keep' }).features.columns;
  } catch (error) {
    if (error instanceof NoMeasurementsError) return undefined;
    throw error;
  }
}

function fromTable(table: Table, request: Request): Preparation {
  const { options, plan } = request;
  const byWords = isByWords(plan.recipe.transforms);
  const text =
    namedText(table, options) ?? (byWords && !options.columns ? freeTextOf(table, options) : undefined);
  if (text && (options.text || !takesTable(plan.recipe) || byWords))
    return fromText(table, text.name, request);
  if (takesTable(plan.recipe)) return fromCells(table, plan.recipe, request);
  if (plan.isOpen && (options.categorical?.length || namesCategories(table, options))) {
    const others = options.columns ?? measuredColumns(table, options);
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
  const isCells = takesTable(plan.recipe);
  const options = {
    ...(isTexts(input) && (!isCells || isByWords(plan.recipe.transforms)) && { text: 'text' }),
    ...given,
    ...(typeof weights === 'string' && { exclude: [...(given.exclude ?? []), weights] }),
  };
  const untyped = tableOf(input, isCells || options.transpose === true);
  const table = untyped && typedTable(untyped, options, !(isCells && transforms?.length));
  const request = { options, plan };
  const prepared = table
    ? fromTable(table, request)
    : isCells
      ? fromCells(input as Data, plan.recipe, request)
      : isSparseData(input)
        ? fromSparse(input, request)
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
