export { analyze } from './analyze';
export { type AnalysisWords, describeAnalysis } from './describe';
export { assignClusters } from './model/assign';
export type { ClusterModel, SavedDistance, SavedFit } from './model/cluster-model';
export * from './model/predict-clusters';
export * from './model/saved-model';
export { prepareData } from './prepare';
export { builtInRegistry } from './registry';
export type * from './result';
