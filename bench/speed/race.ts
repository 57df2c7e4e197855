import type { FloatRows, Points } from '@clusterlens/core';
import type { Shape } from './blobs';

/** Who runs against us: the function named as the race's `work`, in its group's file for that runtime. */
export interface Peer {
  readonly name: string;
  readonly runtime: 'python' | 'r' | 'ml-kmeans' | 'skmeans' | 'ml-hclust';
}

/** One row of a table. Every contestant returns a list of numbers, which must agree. */
export interface Race extends Shape {
  readonly title: string;
  readonly work: string;
  readonly peer?: Peer;
  /** By default, Gaussian blobs in float64. Embeddings are float32, rounded blobs are mostly duplicates, and some races take only labels. */
  readonly data?: 'embeddings' | 'rounded' | 'labels';
  /** A work of the Python peer that runs once before the race, to write a file into its folder. */
  readonly preparation?: string;
  /** The relative difference allowed. Only results that depend on random starts or draws get more than 1e-9. */
  readonly tolerance?: number;
  /** The result is a cost or a score, so ours may be better by any amount. */
  readonly better?: 'lower' | 'higher';
  /** By default, all cores. */
  readonly threads?: 1;
}

/** What every contestant gets. */
export interface Input {
  /** The rows as they were made: float32 for embeddings. */
  readonly rows: FloatRows;
  /** The same, for a race on blobs. */
  readonly points: Points;
  /** Each row's blob or topic, and a noisy copy of those. */
  readonly labels: Int32Array;
  readonly otherLabels: Int32Array;
  readonly k: number;
  readonly folder: string;
}

/** The numbers to compare, or a function that works them out once the clock has stopped. */
export type Outcome = ArrayLike<unknown> | (() => ArrayLike<unknown>);

/** Does one race's work. */
export type Work = (input: Input) => Outcome | Promise<Outcome>;

/** Races on one subject. Its peers are in groups/NAME.py and groups/NAME.R. */
export interface Group {
  readonly name: string;
  /** The table that its rows go in. */
  readonly table: 'main' | 'wide' | 'shapes';
  readonly races: readonly Race[];
  readonly works: Readonly<Record<string, Work>>;
}

export const sklearn: Peer = { name: 'scikit-learn', runtime: 'python' };
export const fastcluster: Peer = { name: 'fastcluster', runtime: 'python' };
export const shape = (rows: number, columns: number, k: number): Shape => ({ rows, columns, k });

/** The 100,000 x 384 embeddings in 150 topics. */
export const onEmbeddings = { data: 'embeddings', ...shape(100_000, 384, 150) } as const;
