// From a model to the clusters of rows.
import {
  type AnyOptions,
  type ClusterAlgorithm,
  clusteringReviver,
  type Data,
  type Distance,
  fromSaved,
  type Input,
  InputError,
  indicesBelow,
  isDense,
  isDissimilarity,
  type MixedTable,
  NOISE,
  type PlainClustering,
  type Registry,
  reviveTransforms,
  rowOf,
  takeRows,
  toInput,
  withCells,
} from '@clusterlens/core';
import { byKernelName, describeColumns } from '@clusterlens/core/internal';
import { spreadLabels } from '@clusterlens/core/tables';
import { isAngular, nearestRows } from '@clusterlens/core-linalg';
import { densified, isByWords } from '../preparation/representation';
import { isSparseData } from '../preparation/select';
import { builtInRegistry, withBuiltInSteps } from '../registry';
import { checkClusterModel } from './check-model';
import type { ClusterModel, SavedFit, SavedRows } from './cluster-model';
import { upgradeClusterModel } from './version-1';

/** Gives transformed rows their clusters. */
export type Assigner = (points: Input) => Int32Array;

/** What a fit refers to by id. */
interface Plugins {
  readonly distance: Distance;
  readonly registry: Registry;
  /** By default, the registry's. */
  readonly algorithm?: ClusterAlgorithm;
}

/** Saved rows as rows of the same kind as `like`. */
export const rowsLike = (like: Input, rows: SavedRows): Input =>
  withCells(like, {
    data: Float64Array.from(rows.flat(), (value) => value ?? Number.NaN),
    rows: rows.length,
    columns: like.columns,
  });

/** Readies a fit for rows of the same kind as `like`. */
export function assignerFor(
  fit: SavedFit,
  like: Input,
  { distance, registry, algorithm }: Plugins,
): Assigner {
  const clusterOf = (place: number) => fit.clusters[place] ?? NOISE;
  if (fit.type === 'prototypes') {
    const prototypes = rowsLike(like, fit.prototypes);
    return (points) => nearestRows(points, prototypes, distance).rows.map(clusterOf);
  }
  const { unbound } = algorithm ?? registry.get(fit.algorithm, 'algorithm');
  const bound = unbound.with({ ...(fromSaved(fit.options, registry) as AnyOptions), distance });
  const state = fromSaved(fit.state, registry) as PlainClustering;
  const revive = clusteringReviver(bound, rowsLike(like, fit.rows ?? []));
  const { predict } = revive({ ...state, labels: Int32Array.from(state.labels ?? []) });
  return (points) => predict(points).map(clusterOf);
}

function distanceFor({ id, options }: ClusterModel['distance'], points: Input, registry: Registry): Distance {
  if (id === 'custom') {
    throw new InputError(
      'assignClusters: a model cannot hold a distance function. Analyse with one from defineDistance.',
    );
  }
  const isCoded = id === 'gower' || id === 'precomputed';
  if ((isDissimilarity(points) && points.dissimilarity.type) !== (isCoded && id)) {
    throw new InputError(
      `assignClusters: the model measures ${id} distance. Prepare the rows as the analysed ones were.`,
    );
  }
  if (isCoded) return 'euclidean';
  return byKernelName(registry.get(id, 'distance').unbound.with(fromSaved(options, registry) as AnyOptions));
}

/** Rows that have been through a model. */
export interface Placement {
  /** One per row that was given. */
  readonly labels: Int32Array;
  /** Those that could be placed: where they were among the rows, and their transformed values and labels. */
  readonly placed?: {
    readonly rows: Int32Array;
    readonly points: Input;
    readonly labels: Int32Array;
    readonly distance: Distance;
  };
}

/** Transforms rows and assigns them. */
export function placeRows(model: ClusterModel, data: Data | MixedTable, registry: Registry): Placement {
  const { transforms, distance, fit } = checkClusterModel(upgradeClusterModel(model), 'assignClusters');
  const plugins = withBuiltInSteps(registry);
  const takesSparse = transforms.length > 0 && plugins.get(transforms[0].id, 'transform').sparse;
  const given = isSparseData(data) && !takesSparse ? densified(toInput(data, 'assignClusters')) : data;
  const points = densified(reviveTransforms(transforms, plugins).apply(given));
  if (points.columns !== fit.columns) {
    throw new InputError(
      `assignClusters: got ${describeColumns(points)}, but the model has ${fit.columns}. Pass the same ones.`,
    );
  }
  const measure = distanceFor(distance, points, plugins);
  const assign = assignerFor(fit, points, { distance: measure, registry: plugins });
  const all = indicesBelow(points.rows);
  // A text without a known word has no direction.
  const mayLackDirection = isDense(points) && (isAngular(measure) || isByWords(transforms));
  const rows = mayLackDirection ? all.filter((row) => rowOf(points, row).some(Boolean)) : all;
  const spread = (labels: ArrayLike<number>) => spreadLabels(labels, { inputRows: points.rows, kept: rows });
  if (rows.length === 0) return { labels: spread([]) };
  const directed = rows.length < all.length ? takeRows(points, rows) : points;
  const labels = assign(directed);
  return { labels: spread(labels), placed: { rows, points: directed, labels, distance: measure } };
}

/**
 * Assigns rows to the clusters of an analysis, whichever method found them.
 * @param model The `model` of an analysis. It applies every transform but the scaling.
 * @param data New rows, through `applyScaling(rows, analysis.scaling)` or `gower(table, analysis.gower)`.
 * @param registry Where the model's plugins are found, if they are not built in.
 * @example
 * const labels = assignClusters(analysis.model, applyScaling(newRows, analysis.scaling));
 */
export const assignClusters = (
  model: ClusterModel,
  data: Data | MixedTable,
  registry: Registry = builtInRegistry(),
): Int32Array => placeRows(model, data, registry).labels;
