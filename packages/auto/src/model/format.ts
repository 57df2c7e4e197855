import type { ColumnSummary } from '@clusterlens/explain';
import type { ClusterModel, SavedRows } from './cluster-model';

/** The format that this release writes. */
export const FORMAT_VERSION = 2;

/** One of a model's clusters. One from version 1 has only a label, until it is given a name. */
export interface SavedCluster {
  readonly label: number;
  readonly name?: string;
  /** Its share of the rows that were analysed. */
  readonly share?: number;
}

/** Where the clusters lie among the transformed rows. */
export interface Reach {
  /** Averages of three rows or more. */
  readonly anchors: SavedRows;
  /** The cluster of each. */
  readonly clusters: readonly number[];
  /** By label, how far from its nearest anchor an ordinary row may lie. */
  readonly limits?: readonly number[];
}

/** What was ordinary in the rows that were analysed. It holds none of them. */
export interface Baseline {
  /** Of the columns used, unless they are an embedding or a text. */
  readonly columns: readonly ColumnSummary[];
  readonly reach?: Reach;
  /** The first label that neither this analysis nor one that it followed has used. */
  readonly nextLabel: number;
}

/** All that is needed to assign new rows. It is plain JSON, and every later release reads it. */
export interface SavedModel extends ClusterModel {
  readonly formatVersion: typeof FORMAT_VERSION;
  readonly k: number;
  /** By rising label. Without it, the labels are 0 to k − 1. */
  readonly clusters?: readonly SavedCluster[];
  readonly baseline?: Baseline;
  /** The names of the columns that the first transform takes, in order. */
  readonly columns: readonly string[];
  /** The sign or unit that each column was written with. */
  readonly units?: readonly (string | null)[];
  /** Further words that meant a missing cell in the file. */
  readonly na?: readonly string[];
  /** A row with no cell at all is filled in like any other, as models of version 1 did. */
  readonly labelsEmptyRows?: boolean;
  /** A row needs most of its cells, and no more, to be labelled. */
  readonly labelsPartialRows?: boolean;
}
