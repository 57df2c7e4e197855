export { bootstrapJaccard } from './bootstrap/bootstrap-jaccard';
export { type BootstrapOptions, bootstrapStability } from './bootstrap/bootstrap-stability';
export { stabilityVerdict } from './bootstrap/verdict';
export { consensusAmbiguity } from './consensus/consensus-ambiguity';
export { type ConsensusOptions, consensusClustering } from './consensus/consensus-clustering';
export { stabilityMetrics } from './lists';
export { predictionStrength } from './prediction/prediction-strength';
export type { StudyOptions } from './single-study';
export { type TreeSupportOptions, treeSupport } from './support/tree-support';
