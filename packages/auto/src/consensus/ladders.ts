// Each method's partitions of the sample, from a few clusters to many.
import {
  type ClusterAlgorithm,
  clusterSizes,
  encodeLabels,
  type Input,
  type PlainClustering,
  type Runner,
  takeRows,
} from '@clusterlens/core';
import type { Proposal } from '../search-result';
import type { Method } from './methods';
import { type Neighbourhoods, subsetOf } from './neighbourhoods';

const ROWS_PER_CLUSTER = 5;
/** Fewer rows than this are outliers, not a cluster. */
const FEWEST_ROWS = 3;
/** Each k is this many times the one before, and each resolution twice the one two steps before. */
const K_GROWTH = 1.26;
const RESOLUTIONS = Array.from({ length: 15 }, (_, step) => 2 ** ((step - 7) / 2));

/** However few clusters are wanted, finer partitions vote too. */
const FEWEST_RUNGS_TO = 20;

/** A proposal that has no score yet. */
export type Rung = Omit<Proposal, 'score'>;

/** An algorithm's own fit of the sample, as a rung. */
export const rungOfFit = (algorithm: ClusterAlgorithm, sample: Input, fit: PlainClustering): Rung => ({
  ...{ algorithm, title: algorithm.title, labels: fit.labels, k: fit.k, parts: fit.k, fit },
  refit: (some, seed) => algorithm(takeRows(sample, some), { k: fit.k, seed }).labels,
});

/** The partitions of one method. */
export interface Ladder {
  readonly rungs: readonly Rung[];
  /** Those with exactly `k` clusters, fitted now if need be. */
  at(k: number): Rung[];
}

/** The numbers of clusters to try, up to `most` and as many as the rows can fill. */
export function ksUpTo(most: number, rows: number): number[] {
  const ks = new Set<number>();
  const last = Math.min(most, Math.max(2, rows / ROWS_PER_CLUSTER));
  for (let k = 2; Math.round(k) <= last; k *= K_GROWTH) ks.add(Math.round(k));
  return [...ks];
}

/** Whether every cluster has enough rows to be one. */
export const hasNoSlivers = ({ labels, k }: Rung): boolean =>
  clusterSizes(labels, k).every((size) => size >= FEWEST_ROWS);

/** Fits each method at every scale up to `kMax` clusters. */
export async function climbLadders(
  rows: Neighbourhoods,
  methods: readonly Method[],
  { kMax }: { kMax: number },
  runner: Runner,
): Promise<Ladder[]> {
  const ladders: Ladder[] = [];
  for (const method of methods) {
    await runner.pause(ladders.length / methods.length);
    const { algorithm, title, knob } = method;
    const fit = method.ready(rows, runner.seed);
    const rungsAt = (settings: readonly number[]) =>
      fit(settings).flatMap((own, at): Rung[] => {
        if (!own?.some(Boolean)) return [];
        const { labels, k } = encodeLabels(own);
        const refit = (some: Int32Array, seed: number) =>
          method.ready(subsetOf(rows, some, seed), seed)([settings[at]])[0] ?? new Int32Array(some.length);
        return [{ algorithm, title, labels, k, parts: k, refit }];
      });
    const rungs = knob === 'k' ? [] : rungsAt(RESOLUTIONS);
    for (const k of knob === 'k' ? ksUpTo(Math.max(kMax, FEWEST_RUNGS_TO), rows.points.rows) : []) {
      rungs.push(...rungsAt([k]));
      await runner.pause();
    }
    ladders.push({ rungs, at: (k) => (knob === 'k' ? rungsAt([k]) : rungs).filter((rung) => rung.k === k) });
  }
  return ladders;
}
