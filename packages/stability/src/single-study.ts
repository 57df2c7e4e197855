import {
  type ClusterAlgorithm,
  checkK,
  checkOptions,
  createStudy,
  type Data,
  InputError,
  type MixedTable,
  type OptionSpecs,
  type RunOptions,
} from '@clusterlens/core';
import { createRunner, runOptionNames } from '@clusterlens/core-linalg';
import type { Resampling } from './resampling/fit-resamples';

/** What every call that studies one clustering takes. */
export interface StudyOptions extends RunOptions {
  algorithm: ClusterAlgorithm;
  /** The number of clusters. Leave it out for an algorithm that finds k. */
  k?: number;
  /** One per row. Whole weights count as repeated rows. */
  weights?: ArrayLike<number>;
}

/** Checks the data and options of a call that studies one k, and starts its runner. */
export function openStudy<const Specs extends OptionSpecs>(
  who: string,
  data: Data | MixedTable,
  given: StudyOptions,
  specs: Specs,
  others: readonly string[] = [],
) {
  const options = checkOptions(who, specs, given, [
    'algorithm',
    'k',
    'weights',
    ...runOptionNames,
    ...others,
  ]);
  return { options, study: { ...createStudy(who, data, given), runner: createRunner(who, given) } };
}

/** The k to fit: the call's own, else that of a given clustering, else the algorithm's. 0 if the algorithm finds k. */
export function settleK(
  who: string,
  { algorithm, points }: Omit<Resampling, 'ks'>,
  asked: number | undefined,
  ofClustering?: number,
): number {
  if (algorithm.findsK) {
    if (asked === undefined) return 0;
    throw new InputError(`${who}: ${algorithm.id} finds the number of clusters itself. Leave k out.`);
  }
  const bound = algorithm.resolve();
  const wanted = asked ?? ofClustering ?? bound.k ?? algorithm.definition.defaultK?.(bound);
  const { k } = checkOptions(who, { k: algorithm.options.k }, { k: wanted }) as { k?: number };
  if (k === undefined) throw new InputError(`${who}: k is missing. Pass { k }, from 1 to ${points.rows}.`);
  checkK(who, k, points.rows);
  return k;
}
