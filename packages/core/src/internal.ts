// What the other clusterlens packages need from this one. It may change in any release.

export * from './check-result';
export { isAbstention } from './errors';
export { codeTable } from './input/coded-table';
export { byKernelName } from './input/distance';
export { checkSameColumns, describeColumns } from './input/input';
export { withUnassignedFilled } from './input/labels';
export { isMixed, toColumns } from './input/mixed-table';
export { rowViews } from './input/points';
export * from './input/shaped';
export { kindsTakenBy } from './plugins/intake';
export { checkAbilities } from './plugins/intrinsic-metric';
export { rebound } from './plugins/saving';
export { isShared } from './plugins/shared-work';
export { stabilityBands } from './results/stability';
export { pickRuleOf } from './sweep/metric-info';
