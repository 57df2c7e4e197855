export * from './arrays';
export {
  ExecutorError,
  ImpossibleKError,
  InputError,
  NotDefinedError,
  PluginError,
  TooLargeError,
} from './errors';
export * from './format';
export { fitGower } from './input/coded-table';
export * from './input/dissimilarity';
export {
  type Distance,
  type DistanceName,
  distanceIds,
  distanceNames,
  type KernelName,
} from './input/distance';
export {
  cellsOf,
  type Input,
  type InputKind,
  isDense,
  isDissimilarity,
  isSparse,
  kindOf,
  takeRows,
  toDense,
  toInput,
  toSparse,
  withCells,
} from './input/input';
export {
  checkLabelCount,
  clusterMembers,
  clusterSizes,
  type EncodedLabels,
  encodeLabels,
  type Label,
  type Labels,
  NOISE,
  UNASSIGNED,
} from './input/labels';
export type { MixedCell, MixedTable } from './input/mixed-table';
export {
  type Data,
  type FloatRows,
  type Points,
  rowOf,
  toCoordinates,
  toFloatRows,
  toPoints,
  toRows,
} from './input/points';
export type { SparseData, SparseRows } from './input/sparse';
export * from './input/weights';
export * from './plugins/algorithm';
export * from './plugins/define-algorithm';
export * from './plugins/define-transform';
export * from './plugins/distance';
export * from './plugins/extrinsic-metric';
export { checkK, clusteringReviver, type PlainClustering } from './plugins/fitting';
export type { Distances, FitContext, InputOf, Intake } from './plugins/intake';
export {
  type IntrinsicDefinition,
  type IntrinsicMetric,
  type JudgingAbilities,
  type MetricOptions,
  partitionFor,
} from './plugins/intrinsic-metric';
export * from './plugins/metric';
export * from './plugins/metric-declaration';
export * from './plugins/metric-value';
export * from './plugins/option-text';
export {
  type AnyOptions,
  checkOptions,
  describeOption,
  distanceOption,
  type GivenOptions,
  type OptionSpec,
  type OptionSpecs,
  type OptionValues,
  type PluginKind,
  type PluginValue,
  seedOption,
  type ValueSpec,
} from './plugins/options';
export type { Family, Measured, Partition, PartitionOptions } from './plugins/partition';
export type { Citation, Configurable, Cost, PluginDeclaration } from './plugins/plugin';
export * from './plugins/registry';
export { fromSaved, toSaved } from './plugins/saving';
export * from './plugins/scoring-metric';
export { type SharedWork, sharedWorkOn, withSharedWork } from './plugins/shared-work';
export type { Sharing } from './plugins/statistics';
export type { Figures, Sweep } from './plugins/sweep';
export type { Refitting, SweepDefinition, SweepMetric } from './plugins/sweep-metric';
export * from './plugins/transform';
export * from './plugins/transform-chain';
export * from './random';
export * from './results/choose-k';
export * from './results/contingency';
export * from './results/gap';
export * from './results/silhouette';
export type { ConsensusResult, StabilityResult, StabilityVerdict } from './results/stability';
export * from './results/tree';
export * from './stratified-sample';
export * from './sweep/executor';
export * from './sweep/fit-job';
export { metricInfo } from './sweep/metric-info';
export * from './sweep/noise-discount';
export * from './sweep/pick-rules';
export * from './sweep/resample';
export * from './sweep/runner';
export * from './sweep/score';
export * from './sweep/study';
export * from './wording';
