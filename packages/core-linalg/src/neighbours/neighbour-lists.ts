/** The same number of entries for each query, nearest first. */
export interface Neighbours {
  rows: Int32Array;
  distances: Float64Array;
}
