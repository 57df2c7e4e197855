import { type Data, InputError, type Points, type Registry, UNASSIGNED } from '@clusterlens/core';
import { type Column, findColumn, selectFeatures, spreadLabels, type Table } from '@clusterlens/core/tables';
import { applyScaling, gower } from '@clusterlens/core-linalg';
import { assignClusters } from '../fitted-model';
import { tableOf } from '../prepare';
import type { AnalyzeInput } from '../result';
import { checkUnit } from './check-units';
import { parseModel, type SavedModel } from './saved-model';

/** The model's columns under the model's names, with its own fill values rather than those of the new rows. */
function modelColumns(model: SavedModel, table: Table): Column[] {
  const { columns, fill, gower: coding } = model;
  const numeric = columns.filter((_, j) => !(coding && 'levels' in coding[j]));
  const fills = new Map(numeric.map((name, j) => [name, fill?.[j]]));
  return columns.map((name, j) => {
    const column = findColumn(table, name);
    if (column.kind === 'number') checkUnit(model, j, column, table.name ?? 'predictClusters');
    const value = fills.get(name);
    if (column.kind !== 'number' || value === undefined) return { ...column, name };
    return { ...column, name, values: column.values.map((cell) => (Number.isNaN(cell) ? value : cell)) };
  });
}

function assign({ model, scaling }: SavedModel, data: Data, registry?: Registry): Int32Array {
  const points = scaling ? applyScaling(data, scaling) : (data as Points);
  try {
    return assignClusters(model, points, registry);
  } catch (cause) {
    if (!(cause instanceof TypeError || cause instanceof RangeError)) throw cause;
    throw new InputError('predictClusters: the model\'s "fit" field is damaged. Save the model again.', {
      cause,
    });
  }
}

/**
 * Assigns new rows to a saved model's clusters. A table or records are matched to its columns by name, and plain
 * rows by position. A row with a missing cell is `UNASSIGNED`, unless the model was fitted with `missing: 'impute'`.
 */
export function predictClusters(
  model: SavedModel,
  input: AnalyzeInput,
  { registry }: { registry?: Registry } = {},
): Int32Array {
  const saved = parseModel(model, 'predictClusters');
  const mixed = saved.gower !== undefined;
  const table = tableOf(input, mixed);
  if (!table) return assign(saved, input as Data, registry);
  const columns = modelColumns(saved, table);
  const isPresent = (row: number) => (column: Column) => !Number.isNaN(column.values[row]);
  const isUsable = (_: unknown, row: number) =>
    mixed ? columns.some(isPresent(row)) : columns.every(isPresent(row));
  const labels = new Int32Array(table.rows).fill(UNASSIGNED);
  if (!labels.some(isUsable)) return labels;
  const features = selectFeatures({ ...table, columns }, { columns: saved.columns, mixed });
  const points = features.mixed ? gower(features.mixed, saved.gower) : features.points;
  return spreadLabels(assign(saved, points, registry), features);
}
