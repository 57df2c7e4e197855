import {
  type Clustering,
  checkLabelCount,
  clusterSizes,
  type Data,
  encodeLabels,
  type Input,
  InputError,
  indicesBelow,
  type Label,
  type Labels,
  type Measured,
  NOISE,
  type PlainClustering,
  takeRows,
  UNASSIGNED,
} from '@clusterlens/core';
import type { Labelling } from './recovery';

/** As in core, `predict` is not enumerable, so that a result stays plain data. */
const withPredict = (plain: PlainClustering, predict: Clustering['predict']) =>
  Object.defineProperty({ ...plain }, 'predict', { value: predict }) as Clustering;

/** A fit with its own numbering, or plain labels numbered by first appearance. */
export function readClustering(
  who: string,
  given: PlainClustering | Labels,
  rows: number,
): { clustering: Clustering; names?: Label[] } {
  const refuse = (): never => {
    throw new InputError(`${who}: this clustering has no model, so it cannot assign new rows. Pass a fit.`);
  };
  if (!Object(given).labels) {
    checkLabelCount(given as Labels, who, rows);
    const { labels, k, names } = encodeLabels(given as Labels, who);
    return { clustering: withPredict({ labels, k }, refuse), names };
  }
  const fit = given as PlainClustering & Partial<Clustering>;
  const { k, predict = refuse } = fit;
  checkLabelCount(fit.labels, who, rows);
  const isLabel = (label: number) => Number.isInteger(label) && label >= UNASSIGNED && label < k;
  if (!(Number.isInteger(k) && k <= rows && Array.from(fit.labels).every(isLabel))) {
    throw new InputError(
      `${who}: the clustering's labels do not run from 0 to its k − 1. Pass the labels alone.`,
    );
  }
  return { clustering: withPredict({ ...fit, labels: Int32Array.from(fit.labels) }, predict) };
}

/** The study of the rows that are not unassigned, and which they are if that is not all. */
export function assignedPart<Whole extends Measured<Input>>(who: string, whole: Whole, labels?: Int32Array) {
  if (!labels?.includes(UNASSIGNED)) return { study: whole };
  const assigned = indicesBelow(labels.length).filter((row) => labels[row] !== UNASSIGNED);
  if (assigned.length === 0)
    throw new InputError(`${who}: every label is ${UNASSIGNED}. Pass some clustered rows.`);
  const { points, weights } = whole;
  const kept = {
    points: takeRows(points, assigned),
    weights: weights && Float64Array.from(assigned, (row) => weights[row]),
  };
  return { study: { ...whole, ...kept }, assigned };
}

/** Calls clusters smaller than `noiseCut` noise. `kept` is the old label of each cluster that is left. */
export function cutSmallClusters({ labels, k }: Labelling, noiseCut: number, weights?: Float64Array) {
  const kept = clusterSizes(labels, k, weights).flatMap((size, label) => (size < noiseCut ? [] : [label]));
  const renumbered = new Int32Array(k).fill(NOISE);
  for (const [label, old] of kept.entries()) renumbered[old] = label;
  const relabel = (old: Int32Array) => old.map((label) => (label < 0 ? label : renumbered[label]));
  return { labels: kept.length === k ? labels : relabel(labels), kept, relabel };
}

/** The fit after a cut. Its model is unchanged, and `ownLabels` leads from each label to its place there. */
export function afterCut(
  fit: Clustering,
  { labels, kept, relabel }: ReturnType<typeof cutSmallClusters>,
): Clustering {
  if (kept.length === fit.k) return fit;
  const ownLabels = kept.map((label) => fit.ownLabels?.[label] ?? label);
  return withPredict({ ...fit, labels, k: kept.length, ownLabels }, (data: Data) =>
    relabel(fit.predict(data)),
  );
}
