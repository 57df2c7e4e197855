export {
  type Cell,
  type Column,
  type Dialect,
  type FeatureOptions,
  type Features,
  findColumn,
  isTable,
  NoMeasurementsError,
  type NumberColumn,
  type Origin,
  type ReadOptions,
  type SetAside,
  selectFeatures,
  type Table,
  type TextColumn,
  toTable,
  transposeTable,
} from '@clusterlens/core/tables';
export * from './datasets/datasets';
export * from './read-table';
export type { TableSource } from './source';
