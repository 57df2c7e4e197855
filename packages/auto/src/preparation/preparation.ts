import { createRandom, takeRows } from '@clusterlens/core';
import type { Table } from '@clusterlens/core/tables';
import type { Plan } from '../plan';
import type { AnalyzeOptions } from '../result';
import { sampleOfRows } from '../sampling';
import { kindOfRows } from './data-kind';
import type { Filled } from './gaps';
import { type DataKind, type Recipe, type Representation, represent } from './representation';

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
