import type { FeatureRows } from '@clusterlens/core-linalg/internal';
import type { WeightedRows } from '../weighted-rows';
import type { Variable } from './variables';

/** Rows with their features, and what to fit to them. */
export interface ClassProblem extends WeightedRows {
  readonly features: FeatureRows;
  readonly variables: readonly Variable[];
  readonly k: number;
}
