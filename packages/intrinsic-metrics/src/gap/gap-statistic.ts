import {
  type ClusterAlgorithm,
  checkOptions,
  createStudy,
  type Data,
  type GapResult,
  type GapRule,
  isDense,
  isSparse,
  NotDefinedError,
  type RunOptions,
} from '@clusterlens/core';
import { createRunner, runOptionNames } from '@clusterlens/core-linalg';
import { kMaxOption, rangeOfK } from '../choose-k/range';
import { gapOptions, simulateGap } from './simulate';

/** The options of {@link gapStatistic}. */
export interface GapOptions extends RunOptions {
  /** Any algorithm that takes k. Give it other options through `.with()`. */
  algorithm: ClusterAlgorithm;
  /** By default 10, or half the rows if that is less. */
  kMax?: number;
  /** The number of reference sets. By default 100. */
  references?: number;
  /** Draw them in a box along the principal axes (the default), or along the columns. */
  reference?: 'pca' | 'uniform';
  /** The power of the distances in W: 2 as in the paper (the default), or 1 as in R's `clusGap`. */
  power?: 1 | 2;
  /** By default `Tibs2001SEmax`, the paper's. */
  rule?: GapRule;
  /** One per row. A weight counts as that many copies of its row. */
  weights?: ArrayLike<number>;
}

/**
 * Compares the dispersion within clusters with that in uniform data, for k from 1. A k of 1 means no clusters.
 * @param data Rows of numbers.
 * @param options The `algorithm`, `kMax`, and how many `references` to draw.
 * @example
 * const { k, gap } = await gapStatistic(data, { algorithm: kmeans, kMax: 6 });
 */
export async function gapStatistic(data: Data, options: GapOptions): Promise<GapResult> {
  const who = 'gapStatistic';
  const others = ['algorithm', 'weights', ...runOptionNames];
  const settings = checkOptions(who, { ...gapOptions, kMax: kMaxOption }, options, others);
  const study = createStudy(who, data, options);
  const ks = rangeOfK(who, study, 1, settings.kMax);
  const { points } = study;
  if (!isDense(points)) {
    throw new NotDefinedError(
      `${who}: needs coordinates to draw reference data in, not ${isSparse(points) ? 'sparse rows' : 'a dissimilarity'}. Use chooseK.`,
    );
  }
  return simulateGap(
    { ...study, points },
    ks,
    settings,
    createRunner(who, options).stage('Gap statistic', 1),
  );
}
