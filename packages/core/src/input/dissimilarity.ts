/** How each column of a table is compared, as plain data. It lets new rows be measured like the old. */
export type GowerCoding = readonly (
  | { name: string; min: number; range: number /** What a missing cell counts as. */; fill?: number }
  | { name: string; levels: string[] }
)[];

/** Gower's distance, on a table whose numbers are shares of their range and whose categories count from 0. */
export interface GowerSource {
  readonly type: 'gower';
  readonly coding: GowerCoding;
}

/** The condensed distances of `size` rows. A row's one code is its number among them. */
export interface MatrixSource {
  readonly type: 'precomputed';
  readonly size: number;
  readonly condensed: Float64Array;
}

/** Rows that have distances but no coordinates. Made by `precomputed` and `gower`. */
export interface Dissimilarity<Source = GowerSource | MatrixSource> {
  readonly rows: number;
  readonly columns: number;
  /** What stands for each row, row after row. NaN is a missing cell. */
  readonly codes: Float64Array;
  readonly dissimilarity: Source;
}

/** A table of numbers, categories and missing cells, as `gower` codes it. */
export type CodedTable = Dissimilarity<GowerSource>;
