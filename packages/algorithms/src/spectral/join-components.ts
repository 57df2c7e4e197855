import {
  type Distance,
  encodeLabels,
  type Input,
  type Random,
  stratifiedSample,
  takeRows,
} from '@clusterlens/core';
import { type Components, DisjointSets, spanningTree } from '@clusterlens/core-linalg';

/** The gaps between components are measured on about this many rows, since all pairs of them may be needed. */
const SAMPLE = 2000;

/**
 * Gives a function that joins the components of a graph into k clusters, across the narrowest gaps first.
 * Every such grouping cuts no edge, so the graph cannot choose; this is the choice of ever fainter edges.
 */
export function componentJoiner(
  points: Input,
  { labels, k: count }: Components,
  distance: Distance,
  random: Random,
): (k: number) => Int32Array {
  const sample = stratifiedSample(labels, count, SAMPLE, random);
  const { from, to } = spanningTree(takeRows(points, sample), distance);
  return (k) => {
    const sets = new DisjointSets(count);
    for (let edge = 0, left = count; left > k; edge++)
      if (sets.union(labels[sample[from[edge]]], labels[sample[to[edge]]])) left--;
    return encodeLabels(labels.map((label) => sets.find(label))).labels;
  };
}
