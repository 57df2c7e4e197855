export * from './change/compare-clusterings';
export * from './change/drift';
export type { Explainable } from './columns/source';
export * from './explain-clusters';
export type { ClusterNames } from './names';
export type * from './results';
export type { Vectorizer } from './topics';
