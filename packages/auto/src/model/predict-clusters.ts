import {
  type Data,
  InputError,
  type MixedTable,
  type Registry,
  toCoordinates,
  UNASSIGNED,
} from '@clusterlens/core';
import { checkSameColumns, describeColumns } from '@clusterlens/core/internal';
import { type Column, findColumn, selectFeatures, spreadLabels, type Table } from '@clusterlens/core/tables';
import { columnOf } from '@clusterlens/core-linalg';
import { asRatings } from '../preparation/ratings';
import { takesTable } from '../preparation/representation';
import { directionlessUnder, tableOf } from '../preparation/select';
import { builtInRegistry, withBuiltInSteps } from '../registry';
import type { AnalyzeInput } from '../result';
import { type Placement, placeRows } from './assign';
import { checkUnit } from './check-units';
import type { SavedModel } from './format';
import { leadingSteps } from './leading-steps';
import { parseModel } from './saved-model';

/** The model's columns under the model's names. Ratings become numbers where the model has numbers. */
function modelColumns(model: SavedModel, table: Table, takesCells: boolean): Column[] {
  const { gower } = leadingSteps(model.transforms, model.columns.length);
  return model.columns.map((name, j) => {
    // A bare list of texts has no name of its own.
    const isOnly =
      model.columns.length === 1 && table.columns.length === 1 && table.columns[0].kind === 'text';
    const found = isOnly ? table.columns[0] : findColumn(table, name);
    const isNumeric = gower ? 'min' in gower[j] : !takesCells || model.transforms[0].id === 'impute';
    const column = (isNumeric && asRatings(found, 0)) || found;
    if (column.kind === 'number') checkUnit(model, j, column, table.name ?? 'predictClusters');
    return { ...column, name };
  });
}

/** Plain rows as a table with the model's names. */
function namedByPosition(data: Data, names: readonly string[]): MixedTable {
  const points = toCoordinates(data, 'predictClusters');
  checkSameColumns(
    'predictClusters',
    describeColumns(points),
    describeColumns({ ...points, columns: names.length }),
  );
  return { columns: names.map((name, j) => ({ name, values: columnOf(points, j) })) };
}

function assign(model: SavedModel, data: Data | MixedTable, registry: Registry): Placement {
  try {
    return placeRows(model, data, registry);
  } catch (cause) {
    if (!(cause instanceof TypeError || cause instanceof RangeError)) throw cause;
    throw new InputError(
      'predictClusters: a fit or transform of the model is damaged. Save the model again.',
      {
        cause,
      },
    );
  }
}

/** A placement, and a table's columns as the model took them. */
type InputPlacement = Placement & { readonly columns?: Column[] };

function assignTable(model: SavedModel, table: Table, mixed: boolean, registry: Registry): InputPlacement {
  const columns = modelColumns(model, table, mixed);
  const isPresent = (row: number) => (column: Column) =>
    column.values[row] !== null && !Number.isNaN(column.values[row]);
  const isUsable = (_: unknown, row: number) =>
    mixed ? columns.some(isPresent(row)) : columns.every(isPresent(row));
  let labels: Int32Array = new Int32Array(table.rows).fill(UNASSIGNED);
  let placed: Placement['placed'];
  if (labels.some(isUsable)) {
    // The other columns of text show which rows are subtotals.
    const texts = table.columns.filter(({ kind }) => kind === 'text');
    const { id } = model.distance;
    const asItIs = model.transforms.every((step) => step.id === 'impute') && registry.has(id, 'distance');
    const missing = model.labelsPartialRows ? 'keep' : undefined;
    const leaveOut = asItIs
      ? directionlessUnder({ transforms: [], distance: registry.get(id, 'distance') })
      : undefined;
    const features = selectFeatures(
      { ...table, columns: [...columns, ...texts] },
      { columns: model.columns, mixed, leaveOut, missing },
    );
    if (features.kept.length > 0) {
      const own = assign(model, features.mixed ?? features.points, registry);
      labels = spreadLabels(own.labels, features);
      placed = own.placed && { ...own.placed, rows: own.placed.rows.map((at) => features.kept[at]) };
    }
  }
  if (!model.labelsEmptyRows || labels.every(isUsable)) return { labels, placed, columns };
  const emptyRow = Object.fromEntries(model.columns.map((name) => [name, null]));
  const [ofEmptyRow] = assign(model, [emptyRow], registry).labels;
  return { labels: labels.map((label, row) => (isUsable(label, row) ? label : ofEmptyRow)), placed, columns };
}

/** Takes any input through a model that has been checked. */
export function placeInput(
  saved: SavedModel,
  input: AnalyzeInput,
  given = builtInRegistry(),
): InputPlacement {
  const registry = withBuiltInSteps(given);
  const mixed = takesTable({ transforms: saved.transforms.map(({ id }) => registry.get(id, 'transform')) });
  const table = tableOf(input, saved.distance.id === 'gower');
  if (table) return assignTable(saved, table, mixed, registry);
  return assign(saved, mixed ? namedByPosition(input as Data, saved.columns) : (input as Data), registry);
}

/**
 * Assigns new rows to a saved model's clusters. A row with a missing cell is `UNASSIGNED`, unless the model's first
 * transform takes such rows, as under `missing: 'impute'` and Gower's distance.
 * @param model What `toModel` or `parseModel` gave, in this release or an earlier one.
 * @param input A table or records, which are matched to the model's columns by name, or plain rows, by position.
 * @param options The `registry` that holds the model's plugins, if they are not built in.
 * @example
 * const labels = predictClusters(toModel(analysis), [{ x: 20.5, y: 60 }]);
 */
export const predictClusters = (
  model: SavedModel,
  input: AnalyzeInput,
  { registry }: { registry?: Registry } = {},
): Int32Array => placeInput(parseModel(model, 'predictClusters'), input, registry).labels;
