// A damaged model is refused, because it would otherwise give wrong clusters without a word.
import { InputError, NOISE } from '@clusterlens/core';
import { type ClusterModel, type SavedFit, sized } from './cluster-model';

/** Whether `value` is a list whose items all pass `test`, and that has `length` items if that is given. */
export const isListOf = (value: unknown, test: (item: never) => boolean, length?: number): boolean =>
  Array.isArray(value) && (length === undefined || value.length === length) && (value as never[]).every(test);

/** Whether `value` is text. */
export const isString = (value: unknown): boolean => typeof value === 'string';

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

/** Throws for the first field whose check is false. */
export function refuseDamage(name: string, checks: Record<string, boolean>): void {
  const [broken] = Object.entries(checks).find(([, passed]) => !passed) ?? [];
  if (broken)
    throw new InputError(`${name}: the model's "${broken}" field is damaged. Save the model again.`);
}

function isWhole(fit: SavedFit, mayLackCells: boolean): boolean {
  const isCell = (cell: unknown) => Number.isFinite(cell) || (mayLackCells && cell === null);
  const isRow = (row: unknown) => isListOf(row, isCell, fit.columns);
  const isCluster = (cluster: number) => Number.isInteger(cluster) && cluster >= NOISE;
  if (!isListOf(fit?.clusters, isCluster) || sized(fit).size !== fit.size) return false;
  const count = fit.clusters.length;
  if (fit.type === 'prototypes') return count > 0 && isListOf(fit.prototypes, isRow, count);
  const { type, algorithm, state, rows = [] } = fit;
  return type === 'algorithm' && isString(algorithm) && state?.k === count && isListOf(rows, isRow);
}

/** Checks a model's transforms, distance and fit. `name` is what messages call it. */
export function checkClusterModel<Model extends ClusterModel>(model: Model, name: string): Model {
  const { transforms, distance, fit } = Object(model) as ClusterModel;
  const isStep = (step: ClusterModel['distance']) => isString(step?.id) && isObject(step.options);
  refuseDamage(name, {
    transforms: isListOf(transforms, isStep),
    distance: isStep(distance),
    fit: isWhole(fit, distance?.id === 'gower'),
  });
  return model;
}
