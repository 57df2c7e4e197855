import { createRandom, indicesBelow, isDense, rowOf, takeRows } from '@clusterlens/core';
import type { Table } from '@clusterlens/core/tables';
import type { Plan } from '../plan';
import type { AnalyzeOptions } from '../result';
import { sampleOfRows } from '../sampling';
import { kindOfRows } from './data-kind';
import type { Filled } from './gaps';
import { type DataKind, type Recipe, type Representation, represent } from './representation';
import { narrowedRows } from './select';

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
export interface Request {
  readonly options: AnalyzeOptions;
  readonly plan: Plan;
}

/** Fits a recipe to a selection. Without a `kind`, that is found from the result. */
export function represented(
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

/** The distance by direction, unless no algorithm that may answer takes it. Rows of one length do as well without. */
export const byDirection = ({ algorithm, competitors }: Plan): 'cosine' | 'euclidean' =>
  (algorithm ? [algorithm] : competitors).some(
    ({ distances }) => distances === 'any' || distances.includes('cosine'),
  )
    ? 'cosine'
    : 'euclidean';

/** Leaves out the rows that have become all zeros, and notes how many of these `what` there are. */
export function withoutZeroRows(prepared: Preparation, what = 'Rows of zeros'): Preparation {
  const { points } = prepared;
  if (!isDense(points)) return prepared;
  const isPlaced = (row: number) => rowOf(points, row).some(Boolean);
  const placed = indicesBelow(points.rows).filter(isPlaced);
  if (placed.length === points.rows) return prepared;
  const selection = narrowedRows(prepared, isPlaced);
  const notes = [...selection.features.notes, `${what} are left unassigned: ${points.rows - placed.length}.`];
  const features = { ...selection.features, notes };
  return { ...prepared, ...selection, features, complete: undefined, points: takeRows(points, placed) };
}
