export {
  type Cell,
  type Column,
  type Dialect,
  type FeatureOptions,
  type Features,
  findColumn,
  isNumeric as isNumericCell,
  isTable,
  LIMITS as readLimits,
  NoMeasurementsError,
  type NumberColumn,
  type Origin,
  type ReadOptions,
  type SetAside,
  selectFeatures,
  spreadLabels,
  type Table,
  type TextColumn,
  toTable,
  transposeTable,
} from '@clusterlens/core/tables';
export * from './datasets/datasets';
export * from './read-table';
export type { TableSource } from './source';
