export { type Assignment, type DenseAssignment, withAssignment } from './centers/assignment';
export * from './checked';
export { contingency } from './contingency/contingency';
export { contingencyTable, denseCounts } from './contingency/contingency-table';
export { groupByLabel } from './contingency/tally';
export * from './disjoint-sets';
export { isAngular, writeUnitRows } from './distances/euclidean-form';
export * from './distances/gower';
export { nearestCoordinates } from './distances/nearest-rows';
export * from './distances/pair-sums';
export * from './distances/plugins/dtw';
export * from './distances/plugins/haversine';
export * from './distances/plugins/jaccard';
export { distanceOf, distances } from './distances/plugins/lists';
export * from './distances/plugins/on-kernels';
export { precomputed } from './distances/precomputed';
export {
  crossDistances,
  pairwiseDistances,
  type RowDistances,
  withCondensedDistances,
  withDistances,
} from './distances/row-distances';
export * from './distributions/f-distribution';
export * from './distributions/log-gamma';
export type { Gaussians } from './gaussians/gaussian-job';
export * from './gaussians/gaussian-moments';
export * from './gaussians/likeliest-gaussians';
export { type Components, connectedComponents } from './graph/components';
export { fuzzyUnionGraph } from './graph/fuzzy-union';
export type { NeighbourGraph, WeightedGraph } from './graph/graphs';
export * from './graph/neighbour-graph';
export * from './graph/neighbour-vote';
export * from './graph/shared-neighbours';
export { countDistinctRows } from './matrix/distinct-rows';
export * from './matrix/pca';
export {
  applyScaling,
  fitScaling,
  quantileOfSorted,
  type Scaling,
  type ScalingMethod,
  scalingMethods,
  standardize,
} from './matrix/scaling';
export * from './medoids/swap-costs';
export { type Partner, withMergingPoints } from './merging/merging-points';
export { type UpdateRule, withMergingRows } from './merging/merging-rows';
export type { SpanningTree } from './neighbours/edges';
export type { Neighbours } from './neighbours/neighbour-lists';
export { withNeighbourhoods } from './neighbours/neighbourhoods';
export type { Neighbourhoods } from './neighbours/radius-queries';
export { type TruncatedSvd, truncatedSvd } from './sparse/truncated-svd';
export * from './threads/runner';
export * from './threads/serve';
export { configureThreads, type ThreadSettings } from './threads/settings';
export * from './threads/task-server';
export { type UmapLayoutOptions, umapLayout } from './umap/layout';
export { requireMemory } from './wasm/workspace';
