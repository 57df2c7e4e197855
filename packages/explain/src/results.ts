import type { Label } from '@clusterlens/core';

/** How a numeric column differs between a cluster and the other rows, in the user's units. */
export interface NumberMarker {
  kind: 'number';
  column: string;
  /** The rank-biserial correlation: 1 if each of the cluster's values is above all others, and −1 if below. */
  effect: number;
  /** A `medium` cluster has other rows on both sides, so it can stand apart with an `effect` near 0. */
  level: 'high' | 'low' | 'medium';
  median: number;
  otherMedian: number;
}

/** The value of a category that a cluster holds most in excess of the other rows. */
export interface CategoryMarker {
  kind: 'category';
  column: string;
  /** `share` − `otherShare`. */
  effect: number;
  value: string;
  share: number;
  otherShare: number;
  /** The cluster's commonest values. */
  shares: { value: string; share: number }[];
}

/** One column within one cluster, against all other rows. Missing cells are passed over. */
export type Marker = NumberMarker | CategoryMarker;

/** A test of one cell. A missing cell fails it. */
export type Condition =
  | { column: string; operator: '<' | '>='; value: number }
  | { column: string; operator: 'in' | 'not in'; values: string[] };

/** Up to three conditions that the rows of a cluster meet together, and few others do. */
export interface Rule {
  text: string;
  conditions: Condition[];
  /** The share of the rows that meet it which are in the cluster. Like `recall`, it comes from rows held out. */
  precision: number;
  /** The share of the cluster's rows that meet it. */
  recall: number;
  /** How many of the cluster's rows were held out. */
  testRows: number;
}

/** What one cluster is. */
export interface ClusterExplanation {
  /** No other cluster of the result has it. */
  name: string;
  /** `null` if there are no columns to test, or no rule does better than chance. */
  rule: Rule | null;
  /** Its most telling columns among those that made the clusters, from those in its name on. */
  markers: Marker[];
  /** The columns that did not make the clusters, in the order of `profiled`. */
  profile: Marker[];
  keywords: string[];
  /** Its most typical texts, shortened, and without e-mail addresses and phone numbers. */
  texts: string[];
}

/** A column that did not make the clusters. */
export interface ProfiledColumn {
  column: string;
  /** From 0, if the clusters differ in it no more than by chance, to 1: ε on ranks, or Cramér's V, corrected for bias. */
  strength: number;
}

/** The result of `explainClusters`. */
export interface Explanation {
  /** By rising label if those are numbers, and otherwise as they first appear. */
  clusters: (ClusterExplanation & { label: Label })[];
  /** The strongest first. */
  profiled: ProfiledColumn[];
}
