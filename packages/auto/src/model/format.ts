import type { ClusterModel } from './cluster-model';

/** The format that this release writes. */
export const FORMAT_VERSION = 2;

/** All that is needed to assign new rows. It is plain JSON, and every later release reads it. */
export interface SavedModel extends ClusterModel {
  readonly formatVersion: typeof FORMAT_VERSION;
  readonly k: number;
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
