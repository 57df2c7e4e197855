// Representations that start from a table's cells: its categories, its text, or a transform of the caller's.
import { type Data, InputError, type Transform } from '@clusterlens/core';
import { kindsTakenBy } from '@clusterlens/core/internal';
import { NoMeasurementsError, type Table } from '@clusterlens/core/tables';
import { gowerTransform, latentSemantic, oneHot, rangeScaling, tfIdf } from '@clusterlens/transforms';
import type { Plan } from '../plan';
import { ANY_TEXT, freeTextOf, SEVERAL } from './content';
import { COMPONENTS } from './data-kind';
import { byDirection, type Preparation, type Request, represented, withoutZeroRows } from './preparation';
import { type DataKind, isByWords, type Recipe, recipeFor, takesTable } from './representation';
import { select } from './select';

/** Whether some algorithm that may answer works without coordinates. */
const takesGower = ({ algorithm, competitors }: Plan) =>
  (algorithm ? [algorithm] : competitors).some((each) => kindsTakenBy(each).includes('dissimilarity'));

/** Words as short vectors, and then whatever the caller asks for, unless that starts from the texts itself. */
function textRecipe(plan: Plan): Recipe {
  if (takesTable(plan.recipe)) return plan.recipe;
  const { wishes } = plan;
  const transforms = [
    tfIdf.with({ stemLength: 6, maxTerms: 10_000 }),
    latentSemantic.with({ dimensions: COMPONENTS.topics }),
    ...wishes.transforms,
  ] as Transform[];
  return recipeFor(
    { ...wishes, transforms, ...(plan.isOpen && { distance: byDirection(plan) }) },
    plan.registry,
  );
}

/** By a recipe that starts from the table's cells. */
export function fromCells(
  table: Table | Data,
  recipe: Recipe,
  request: Request,
  kind?: DataKind,
): Preparation {
  const selection = select(table, request.options, { mixed: true });
  const prepared = represented({ ...selection, wildCells: [] }, recipe, request, kind);
  return isByWords(recipe.transforms)
    ? withoutZeroRows(prepared, 'Texts that share no word with another')
    : prepared;
}

/**
 * By Gower's distance, or a column for each level if coordinates are needed. Rows that have most of their cells share
 * a column, and so have a distance.
 */
export function fromCategories(table: Table, request: Request, kind?: DataKind): Preparation {
  const { options } = request;
  const labelsPartialRows = options.missing === undefined;
  const selection = select(table, options, { mixed: true, ...(labelsPartialRows && { missing: 'keep' }) });
  const idle = (options.scale ?? 'range') !== 'range' ? 'scale' : options.missing === 'drop' && 'missing';
  if (idle)
    throw new InputError(
      `analyze: categories are compared as they are, on the cells they have. Leave ${idle} out.`,
    );
  const isGower = takesGower(request.plan);
  const transforms = (isGower ? [gowerTransform] : [oneHot, rangeScaling]) as Transform[];
  const recipe: Recipe = { transforms, distance: 'euclidean' };
  return {
    ...represented({ ...selection, wildCells: [] }, recipe, request, isGower ? kind : undefined),
    labelsPartialRows,
  };
}

/** By the words of a column. A text with no word that others use cannot be placed. */
export function fromText(table: Table, name: string, { options, plan }: Request): Preparation {
  const idle = plan.isOpen && options.scale ? 'scale' : options.missing && 'missing';
  if (idle) throw new InputError(`analyze: texts are compared by their words. Leave ${idle} out.`);
  const request = { options: { ...options, columns: [name] }, plan };
  const prepared = fromCells(table, textRecipe(plan), request, plan.isOpen ? 'topics' : undefined);
  return { ...prepared, features: { ...prepared.features, mixed: undefined } };
}

function countCategories(table: Table, options: Request['options']): number {
  try {
    return select(table, options, { mixed: true, missing: 'keep' }).features.columns.length;
  } catch (error) {
    if (error instanceof NoMeasurementsError) return 0;
    throw error;
  }
}

/** By whatever a table without measurements has: a text, unless it stands beside several categories. */
export function fromWords(table: Table, request: Request, refusal: Error): Preparation {
  const { options, plan } = request;
  const free = freeTextOf(table, options);
  if (countCategories(table, options) >= (free ? SEVERAL : 2)) {
    if (plan.isOpen) return fromCategories(table, request, 'categories');
    throw refusal;
  }
  const text = free ?? freeTextOf(table, options, ANY_TEXT);
  if (!text) throw refusal;
  return fromText(table, text.name, request);
}
