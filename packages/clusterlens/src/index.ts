export * from '@clusterlens/algorithms';
export * from '@clusterlens/auto';
export * from '@clusterlens/core';
export * from '@clusterlens/core-linalg';
export * from '@clusterlens/data';
export * from '@clusterlens/explain';
export * from '@clusterlens/extrinsic-metrics';
export * from '@clusterlens/intrinsic-metrics';
export * from '@clusterlens/stability';
export * from '@clusterlens/transforms';
export * from '@clusterlens/viz';
export * from './branch-support';
export * from './compare-algorithms';
export { commandLine } from './export/command-line';
export * from './export/labelled-csv';
export * from './export/to-json';
export {
  defineSection,
  type ReportSection,
  type SectionBlock,
  type SectionDefinition,
} from './report/define-section';
export { type AnalysisMap, analysisMap } from './report/figures/analysis-map';
export type { FigurePlan } from './report/figures/drawing';
export {
  type AnalysisFigure,
  analysisFigures,
  type FigureOptions,
  planAnalysisFigures,
} from './report/figures/plan';
export { type ReportOptions, renderReport } from './report/report';
