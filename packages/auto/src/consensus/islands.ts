// Agreement is counted in pairs of rows, so it hardly notices a small cluster. A clear gap must divide all the same.
import { clusterSizes, encodeLabels } from '@clusterlens/core';
import { DisjointSets, type NeighbourGraph, quantileOfSorted } from '@clusterlens/core-linalg';
import type { SamplePartition } from '../search-result';

/** Every row is tied to this many of its nearest, so an island has more rows than that. */
const TIES = 4;
/** A gap is wider than the reach of this share of the rows, by this factor. */
const USUAL = { share: 0.95, margin: 1.1 };

/** The groups of rows that lie further from all others than rows ever lie from their neighbours. */
export function islandsOf({ rows, distances, neighbours, size }: NeighbourGraph): SamplePartition {
  const ties = Math.min(TIES, neighbours);
  const reaches = new Float64Array(size).map((_, row) => distances[row * neighbours + ties - 1]);
  const gap = USUAL.margin * quantileOfSorted(reaches.sort(), USUAL.share);
  const sets = new DisjointSets(size);
  for (let row = 0; row < size; row++) {
    const first = row * neighbours;
    // A lone row is tied to one neighbour only, or it would join all the islands around it.
    const tied = distances[first + ties - 1] > gap && distances[first] > gap ? 1 : ties;
    for (let at = first; at < first + neighbours && (at < first + tied || distances[at] <= gap); at++)
      sets.union(row, rows[at]);
  }
  return encodeLabels(new Int32Array(size).map((_, row) => sets.find(row)));
}

/** Divides each cluster along the gaps between islands. A scrap of a cluster joins the largest part of its island. */
export function dividedBy(islands: SamplePartition, labels: Int32Array): SamplePartition {
  const parts = encodeLabels(labels.map((label, row) => label * islands.k + islands.labels[row]));
  const sizes = clusterSizes(parts.labels, parts.k);
  const largest = new Int32Array(islands.k).fill(-1);
  for (const [part, name] of parts.names.entries()) {
    const island = name % islands.k;
    if (!(sizes[largest[island]] >= sizes[part])) largest[island] = part;
  }
  return encodeLabels(
    parts.labels.map((part, row) => (sizes[part] > TIES ? part : largest[islands.labels[row]])),
  );
}
