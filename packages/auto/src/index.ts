export { analyze } from './analyze';
export { type AnalysisWords, describeAnalysis } from './describe';
export { assignClusters } from './fitted-model';
export * from './model/predict-clusters';
export * from './model/saved-model';
export { prepareData } from './prepare';
export * from './registry';
export type * from './result';
