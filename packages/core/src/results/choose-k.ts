import type { Clustering } from '../plugins/algorithm';
import type { MetricInfo } from '../plugins/metric-declaration';

/** The result of `chooseK`. Lists follow `ks`. */
export interface ChooseKResult {
  /** The k with the most votes, the smaller on a tie. */
  k: number;
  ks: number[];
  /** The id of the algorithm. */
  algorithm: string;
  metrics: MetricInfo[];
  scores: Record<string, (number | null)[]>;
  /** Why a score is `null`. */
  reasons: Record<string, (string | null)[]>;
  /** Each metric's pick, or `null` if it abstains. */
  votes: Record<string, number | null>;
  /** For each metric where higher is better, the k at which its curve peaks. */
  localMaxima: Record<string, number[]>;
  /** The k that got votes, the winner first, each with the ids that count for it. */
  tally: { k: number; voters: string[] }[];
  /** The winner's lead in votes. 0 is a tie. */
  margin: number;
  runnerUp: number | null;
  /** `null` where the data cannot have that many clusters. */
  fits: (Clustering | null)[];
  threadsUsed: number;
}
