// For readers of files, which reduce their format to a Grid and hand that to a TableBuilder.
export * from './cells/formulas';
export * from './cells/numbers';
export * from './cells/summary-words';
export * from './cells/table-builder';
export { isNumberList } from './cells/vectors';
export * from './cells/words';
export { type FeatureOptions, NoMeasurementsError } from './features/choose-columns';
export type { SetAside } from './features/roles';
export * from './features/select-features';
export * from './grid';
export * from './limits';
export * from './names';
export * from './read-options';
export * from './records/fields';
export * from './records/records';
export * from './table';
export * from './to-table';
export * from './transpose';
