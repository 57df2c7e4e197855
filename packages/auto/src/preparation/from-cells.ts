// Representations that start from a table's cells: its categories, its text, or a transform of the caller's.
import {
  type Data,
  InputError,
  indicesBelow,
  type Points,
  rowOf,
  type Transform,
  takeRows,
} from '@clusterlens/core';
import { NoMeasurementsError, type Table } from '@clusterlens/core/tables';
import { gowerTransform, latentSemantic, tfIdf } from '@clusterlens/transforms';
import { freeTextOf, SEVERAL } from './content';
import { type Preparation, type Request, represented } from './preparation';
import type { DataKind, Recipe } from './representation';
import { narrowedRows, select } from './select';

const categoryRecipe = (): Recipe => ({ transforms: [gowerTransform as Transform], distance: 'euclidean' });

const textRecipe = (): Recipe => ({
  transforms: [
    tfIdf.with({ stemLength: 6, maxTerms: 10_000 }),
    latentSemantic.with({ dimensions: 128 }),
  ] as Transform[],
  distance: 'cosine',
});

/** By a recipe that starts from the table's cells. */
export function fromCells(
  table: Table | Data,
  recipe: Recipe,
  request: Request,
  kind?: DataKind,
): Preparation {
  const selection = select(table, request.options, { mixed: true });
  return represented({ ...selection, wildCells: [] }, recipe, request, kind);
}

/** By Gower's distance. Rows that have most of their cells share a column, and so have a distance. */
export function fromCategories(table: Table, request: Request, kind?: DataKind): Preparation {
  const { options } = request;
  const labelsPartialRows = options.missing === undefined;
  const selection = select(table, options, { mixed: true, ...(labelsPartialRows && { missing: 'keep' }) });
  const idle = (options.scale ?? 'range') !== 'range' ? 'scale' : options.missing === 'drop' && 'missing';
  if (idle)
    throw new InputError(
      `analyze: categories are compared as they are, on the cells they have. Leave ${idle} out.`,
    );
  return {
    ...represented({ ...selection, wildCells: [] }, categoryRecipe(), request, kind),
    labelsPartialRows,
  };
}

/** By the words of a column. A text with no word that others use cannot be placed. */
export function fromText(table: Table, name: string, { options, plan }: Request): Preparation {
  const idle = (['scale', 'missing'] as const).find((option) => options[option] !== undefined);
  if (plan.isOpen && idle)
    throw new InputError(`analyze: texts are compared by their words. Leave ${idle} out.`);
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

/** By whatever a table without measurements has: a text, unless it stands beside several categories. */
export function fromWords(table: Table, request: Request, refusal: Error): Preparation {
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
