// Users keep models of format version 1, so they open for ever, through this one migration.
import { type AnyOptions, type GowerCoding, type SavedTransform, toSaved } from '@clusterlens/core';
import type { Scaling } from '@clusterlens/core-linalg';
import { fillingStep } from '../preparation/representation';
import { isListOf, isString, refuseDamage } from './check-model';
import { type ClusterModel, type SavedRows, sized } from './cluster-model';
import type { SavedModel } from './format';

type FitVersion1 = { readonly clusters: number[]; readonly rows?: SavedRows } & (
  | { readonly type: 'nearest'; readonly distance: string }
  | {
      readonly type: 'fit';
      readonly algorithm: string;
      readonly options: AnyOptions;
      readonly columns: number;
      readonly fit: Record<string, unknown>;
    }
);

/** A model as the first release saved it. */
export interface ModelVersion1 extends Pick<SavedModel, 'k' | 'columns' | 'units' | 'na'> {
  readonly formatVersion: 1;
  /** What a missing cell of each numeric column becomes. */
  readonly fill?: readonly number[];
  /** `null` under Gower's distance, which has `gower` instead. */
  readonly scaling: Scaling | null;
  readonly gower?: GowerCoding;
  readonly model: FitVersion1;
}

/** That release stored no `size`, so the lists that its algorithms keep per cluster are counted instead. */
function hasEveryCluster(fit: Record<string, unknown>): boolean {
  const { centers, medoids, means, reaches, density, k, ownLabels } = Object(fit);
  const lists = [centers, medoids, means, reaches, density?.weights, density?.means, density?.factors];
  return Boolean(ownLabels) || lists.every((list) => !Array.isArray(list) || list.length >= k);
}

function upgradeFit(model: FitVersion1, name: string): ClusterModel {
  const { type, clusters, rows } = Object(model) as FitVersion1;
  const isWhole = model?.type === 'fit' ? hasEveryCluster(model.fit) : type === 'nearest';
  refuseDamage(name, { model: isWhole });
  if (model.type === 'nearest') {
    const fit = sized({
      type: 'prototypes',
      columns: rows?.[0]?.length ?? 0,
      prototypes: rows ?? [],
      clusters,
    });
    return { transforms: [], distance: { id: model.distance, options: {} }, fit };
  }
  const { distance = 'euclidean', ...options } = Object(model.options);
  const { algorithm, columns } = model;
  const state = toSaved(model.fit) as Record<string, unknown>;
  return {
    transforms: [],
    distance: { id: distance, options: {} },
    fit: sized({ type: 'algorithm', algorithm, columns, clusters, options, state, ...(rows && { rows }) }),
  };
}

/** The `model` of an analysis in today's form, also if the first release made it. */
export const upgradeClusterModel = (model: ClusterModel | FitVersion1): ClusterModel =>
  'type' in Object(model) ? upgradeFit(model as FitVersion1, 'assignClusters') : (model as ClusterModel);

function stepsOf({ columns, fill, scaling, gower }: ModelVersion1): SavedTransform[] {
  if (gower) return [fillingStep.gower(gower, fill)];
  const scaled =
    scaling && scaling.method !== 'none' ? [{ id: scaling.method, options: {}, state: scaling }] : [];
  return fill ? [fillingStep.numbers(columns, fill), ...scaled] : scaled;
}

/** A saved model of version 1 as one of version 2, which gives every row the same cluster. */
export function upgradeModel(saved: ModelVersion1, name: string): SavedModel {
  const { k, columns, units, na, fill, scaling, gower, model } = saved;
  const isNumbers = (value: unknown) => isListOf(value, Number.isFinite, columns?.length);
  refuseDamage(name, {
    columns: isListOf(columns, isString),
    fill: fill === undefined || (gower ? isListOf(fill, Number.isFinite) : isNumbers(fill)),
    gower: gower === undefined || isListOf(gower, (coding) => isString(Object(coding).name), columns?.length),
    scaling: gower !== undefined || (isNumbers(scaling?.center) && isNumbers(scaling?.spread)),
  });
  return {
    ...{ formatVersion: 2, k, columns, ...(units && { units }), ...(na && { na }) },
    ...(fill?.length && { labelsEmptyRows: true }),
    ...upgradeFit(model, name),
    transforms: stepsOf(saved),
  };
}
