import { hdbscan, hierarchical, kmeans } from '@clusterlens/algorithms';
import { type Input, NOISE, type PlainClustering, type Runner, takeRows } from '@clusterlens/core';
import { nearestRows } from '@clusterlens/core-linalg';
import { type FitRequest, fitAll, isFit, within } from '../../fit';

const ROWS_PER_PART = 8;
const FEWEST_FOR_DENSITY = 21;

/** An algorithm, with its name in words. */
interface TitledRequest extends FitRequest {
  readonly title: string;
}

/** What an algorithm made of some points, before any joining. */
export interface BaseClustering extends TitledRequest {
  readonly points: Input;
  readonly labels: Int32Array;
  readonly k: number;
  /** The fit to the sample itself, if these are its very labels. */
  readonly fit?: PlainClustering;
}

/** One or two settings each of a centroid, a hierarchical, a spanning-tree and a density method. */
function requestsFor(rows: number, ks: readonly number[]): TitledRequest[] {
  const minClusterSize = Math.max(5, Math.round(rows / 150));
  const genie = (giniThreshold: number) => hierarchical.with({ linkage: 'genie', giniThreshold });
  return [
    { title: kmeans.title, algorithm: kmeans.with({ nStart: 2 }), ks },
    { title: "Ward's linkage", algorithm: hierarchical, ks },
    { title: 'Genie linkage', algorithm: genie(0.3), ks },
    { title: 'Genie linkage', algorithm: genie(0.6), ks },
    { title: hdbscan.title, algorithm: hdbscan.with({ minClusterSize, minSamples: 4 }) },
    { title: hdbscan.title, algorithm: hdbscan.with({ minClusterSize: 2 * minClusterSize, minSamples: 10 }) },
  ].filter(({ ks }) => ks || rows >= FEWEST_FOR_DENSITY) as TitledRequest[];
}

/** Gives each row of noise to the cluster of its nearest other row. */
export function withoutNoise(points: Input, labels: Int32Array): Int32Array {
  const clustered = Int32Array.from(labels.keys()).filter((row) => labels[row] !== NOISE);
  if (clustered.length === labels.length || clustered.length === 0)
    return labels.map((label) => Math.max(0, label));
  const { rows } = nearestRows(points, takeRows(points, clustered), 'euclidean');
  return labels.map((label, row) => (label === NOISE ? labels[clustered[rows[row]]] : label));
}

/** Has each algorithm cut the rows into `most` parts, and into half and a quarter as many. */
export async function overcluster(points: Input, most: number, runner: Runner): Promise<BaseClustering[]> {
  const finest = within(within(4, points.rows / 3, ROWS_PER_PART), points.rows / ROWS_PER_PART, most);
  const grains = [4, 2, 1].map((share) => Math.ceil(finest / share)).filter((k) => k > 1);
  const requests = requestsFor(points.rows, [...new Set(grains)]);
  const fits = await fitAll(runner, points, requests);
  return requests.flatMap((request, at) =>
    fits[at]
      .filter(isFit)
      .map(({ labels, k }) => ({ ...request, points, labels: withoutNoise(points, labels), k })),
  );
}
