import type { Input } from '@clusterlens/core';

/** Questions about the rows within a radius, edge included. No list of neighbours is made, so memory is O(n). */
export interface Neighbourhoods {
  /** 1 for each row that has `count` rows within the radius, itself included, and 0 for the others. */
  crowded(count: number): Uint8Array;
  /** For each row flagged in `members`, the lowest row that steps between members lead to. −1 for the others. */
  components(members: Uint8Array): Int32Array;
  /**
   * The lowest of `labels` (one per row; −1 is none) within the radius of each of `queries`.
   * Without queries it answers for the rows labelled −1, and the others keep their labels.
   */
  lowestLabels(labels: Int32Array, queries?: Input): Int32Array;
}
