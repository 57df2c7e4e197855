import type { AnyOptions, SavedTransform } from '@clusterlens/core';

/** Rows as JSON, where null is a missing cell. */
export type SavedRows = (number | null)[][];

/** A distance plugin's id and options. `gower` and `precomputed` come with the rows, and `custom` is a function. */
export interface SavedDistance {
  readonly id: string;
  readonly options: AnyOptions;
}

/** What assigns transformed rows to clusters. */
export type SavedFit = (
  | {
      /** The algorithm's own `predict`. */
      readonly type: 'algorithm';
      readonly algorithm: string;
      /** All but its distance. */
      readonly options: AnyOptions;
      /** What it fitted, with the fields per row only if `predict` needs them. */
      readonly state: Record<string, unknown>;
      /** The rows that were fitted, if `predict` needs them. */
      readonly rows?: SavedRows;
    }
  | {
      /** The cluster of the nearest prototype. */
      readonly type: 'prototypes';
      readonly prototypes: SavedRows;
    }
) & {
  /** The columns of a transformed row. */
  readonly columns: number;
  /** The answer's cluster for each prototype, or for each of the algorithm's clusters. */
  readonly clusters: readonly number[];
  /** How many values the other fields hold, which shows if any has been lost. */
  readonly size: number;
};

/** Assigns rows to clusters: fitted transforms, a distance and a fit. It survives JSON. */
export interface ClusterModel {
  readonly transforms: readonly SavedTransform[];
  readonly distance: SavedDistance;
  readonly fit: SavedFit;
}

const countValues = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum: number, part) => sum + countValues(part), 0)
    : Number(value !== undefined);

type Unsized<Fit> = Fit extends unknown ? Omit<Fit, 'size'> : never;

/** The fit with its `size`. */
export const sized = (fit: Unsized<SavedFit>): SavedFit => ({
  ...fit,
  size: countValues({ ...fit, size: undefined }),
});

/** The fit with its clusters renamed. */
export const withClusters = (fit: SavedFit, rename: (cluster: number) => number): SavedFit => ({
  ...fit,
  clusters: fit.clusters.map(rename),
});
