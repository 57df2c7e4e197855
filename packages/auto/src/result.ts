import type {
  AnyOptions,
  ChooseKResult,
  ClusterAlgorithm,
  ContingencyTable,
  Data,
  Distance,
  GapResult,
  Input,
  Label,
  Labels,
  Plugin,
  Points,
  Registry,
  RunOptions,
  SavedTransform,
  StabilityResult,
  StabilityVerdict,
  Transform,
  Tree,
  VotingMetric,
} from '@clusterlens/core';
import type { Features, Table } from '@clusterlens/core/tables';
import type { GowerCoding, Scaling } from '@clusterlens/core-linalg';
import type {
  ClusterExplanation,
  ClusteringChange,
  ClusterNames,
  ColumnDrift,
  ProfiledColumn,
} from '@clusterlens/explain';
import type { ClusterModel } from './model/cluster-model';
import type { Baseline, SavedModel } from './model/format';
import type { DataKind } from './preparation/representation';

/** What `analyze` takes: coordinates, a dissimilarity, a table, or an array of records or of texts. */
export type AnalyzeInput = Data | Table | readonly object[] | readonly string[];

/** The options of `analyze`. It decides whatever is left out. */
export interface AnalyzeOptions extends RunOptions {
  /** A plugin, or its id. Give it options with `.with()`. By default, several are tried. */
  algorithm?: string | ClusterAlgorithm;
  k?: number;
  /** The fewest clusters to answer with. The default, 1, allows "no clusters". */
  kMin?: number;
  /** The most clusters to answer with: up to 200, which is the default. */
  kMax?: number;
  /** Plugins or their ids, which the columns go through in order. */
  transforms?: readonly (string | Transform)[];
  /** By default it is chosen with the transforms, and `'none'` under a distance that is not `scalable`. */
  scale?: Scaling['method'];
  /** A plugin, its id or a function. `'gower'` also uses a table's categories. */
  distance?: Distance | 'gower' | (string & {});
  /** Known classes: the name of a column, or one label per input row. They never affect the answer. */
  truth?: string | Labels;
  /** The columns of a table to use. By default its measurements, or else its categories or its text. */
  columns?: readonly string[];
  exclude?: readonly string[];
  /** Columns that shape the clusters as categories, beside the measurements, even if they hold numbers. */
  categorical?: readonly string[];
  /** The column of texts to cluster by their words. */
  text?: string;
  /** How many rows each row stands for: one number per input row, or the name of a column. */
  weights?: string | ArrayLike<number>;
  /** The column that names the rows. By default, the first whose texts all differ and hold no address or phone number. */
  rowNames?: string;
  /** Whether the input is a square or triangular matrix of distances. By default, a table's numbers decide. */
  precomputed?: boolean;
  /** Cluster the columns instead of the rows. */
  transpose?: boolean;
  /** What to do with a table's missing cells. By default, a row that has most of its cells is labelled from those. */
  missing?: 'drop' | 'impute' | 'error';
  /** Names of your own for the clusters, by label. */
  names?: ClusterNames;
  /** The model of an earlier analysis. Clusters that persist keep its labels and names, and `change` says the rest. */
  previous?: SavedModel;
  /** The metrics that vote on k, as plugins or ids. */
  metrics?: readonly (string | VotingMetric)[];
  /** Where ids are looked up: the built-in plugins by default. Its algorithms compete, and any other metric in it gets a vote. */
  registry?: Registry;
  /** Plugins to add to the registry. */
  plugins?: readonly Plugin[];
}

/** How far the data backs the answer. */
export type Confidence = 'high' | 'moderate' | 'low';

/** One algorithm's best partition, and the evidence for it. */
export interface CandidateEvidence {
  algorithm: string;
  /** Its name in words, such as "Ward's linkage". */
  title: string;
  /** The clusters that the algorithm made. */
  parts: number;
  /** The clusters left after joining parts that no gap divides. */
  k: number;
  /** How clear its weakest boundary is, in standard errors. `null` for one cluster. */
  separation: number | null;
  /** From 0 to 1: its expected match with the true groups, or with the other methods where they voted. */
  score: number;
  /** Its adjusted Rand index with the answer, or for k = 1 with the offered split. */
  agreement: number;
  chosen: boolean;
}

/** One column within one cluster, in the user's own units. */
export interface ColumnProfile {
  column: string;
  mean: number;
  sd: number;
  overallMean: number;
  /** `mean` − `overallMean`, in standard deviations of the whole column. */
  difference: number;
}

/** The category that a cluster holds most in excess of the whole table. */
export interface CategoryProfile {
  column: string;
  value: string;
  share: number;
  overallShare: number;
}

/** What one cluster is, and how far to trust it. */
export interface ClusterProfile extends ClusterExplanation {
  /** Its number in `labels`. */
  label: number;
  size: number;
  /** Its share of the rows used, or of their weight. */
  share: number;
  silhouette: number | null;
  /** Its mean Jaccard similarity under the bootstrap. */
  stability: number | null;
  verdict: StabilityVerdict | null;
  /** How clear the gap to its closest neighbour is, in standard errors. */
  separation: number | null;
  /** One per numeric column, in the order of the table. */
  columns: ColumnProfile[];
  categories: CategoryProfile[];
  /** Its most typical rows: their names, or else their numbers from 1, as in "row 12". */
  typical: string[];
}

/** One of the partitions, from coarse to fine, that the data supports. */
export interface Level {
  k: number;
  /** One per input row. Asking for this `k` gives the same. */
  labels: Int32Array;
  confidence: Confidence;
}

/** A cell so far beyond the rest of its column that it was treated as missing. */
export interface WildCell {
  /** Its place in the input, from 0. */
  row: number;
  column: string;
  value: number;
}

/** A partition other than the answer. */
export interface Alternative {
  k: number;
  algorithm: string;
  /** One per input row. */
  labels: Int32Array;
}

/** What has changed since the `previous` model. Its `moves` start from the cluster that this model gives each row. */
export interface Change extends ClusteringChange {
  /** Its clusters. A model of version 1 has no names or shares, and shows no drift. */
  earlier: { label: number; name: string | null; share: number | null }[];
  drift: ColumnDrift[];
}

/** The result of `analyze`: plain data, fit for `structuredClone` and JSON. */
export interface Analysis {
  /** The number of clusters. 1 means that there are none. */
  k: number;
  /** One per input row: from 0, or `NOISE` (−1), or `UNASSIGNED` (−2) for a row that could not be placed. */
  labels: Int32Array;
  /** The id of the algorithm behind `labels`, or behind `split` when k is 1. */
  algorithm: string;
  algorithmTitle: string;
  /** The options that it ran with. */
  options: AnyOptions;
  /** Whether `labels` are the algorithm's own. If not, its parts were joined, or the model moved rows at their edges. */
  direct: boolean;
  /** The options of the call as plain data: plugins as ids, and `truth` only if it names a column. */
  settings: Omit<
    AnalyzeOptions,
    'registry' | 'plugins' | 'names' | 'previous' | 'onProgress' | 'signal' | 'threads' | 'executor'
  >;
  /** What the caller fixed. */
  given: { algorithm: boolean; k: boolean };
  confidence: Confidence;
  /**
   * What the clusters rest on: `gaps` in the density between them, a `mixture` of groups that touch or overlap,
   * or `none`, when the data is one cloud (also if the caller asked for it to be divided).
   */
  basis: 'gaps' | 'mixture' | 'none';
  /** How clear the weakest boundary is, in standard errors. For k = 1, that of `split`. */
  separation: number | null;
  /** The number of clusters that the evidence supports best, up to `kMax`, whatever else the caller fixed. */
  supportedK: number;
  runnerUp: (Alternative & { reason: string }) | null;
  /** Up to four partitions by rising k, one of them the answer. */
  levels: Level[];
  /** What ranked the partitions: their `boundaries`, or the `agreement` of several methods. */
  evidence: 'boundaries' | 'agreement';
  /** When k is 1: the best division of the one cloud, for those who need segments anyway. */
  split: Alternative | null;

  /** The rows that came in, that had no missing cells, that the choice was made on, and that were fitted. */
  rows: { input: number; used: number; sample: number; fitted: number };
  /** Whether the choice was made on a seeded sample. Every row used has a label all the same. */
  sampled: boolean;
  /** The names of the columns used. */
  columns: string[];
  setAside: Features['setAside'];
  /** What the rows were taken for. */
  kind: DataKind;
  /** The names of the columns that were found to take no part in any grouping. */
  ignoredColumns: string[];
  wildCells: WildCell[];
  /** The rows that the search passed over as copies of another. They are labelled and counted like any other. */
  repeatedRows: number;
  /** The values put into missing cells, under `missing: 'impute'`. */
  fill?: number[];
  /** Whether a row that has most of its cells is labelled from those, here and by the saved model. */
  labelsPartialRows: boolean;
  /** How many cells were filled in. */
  imputed: number;
  /** The unit that the file writes with each of `columns`, such as `%`, if any has one. */
  units?: (string | null)[];
  /** The fitted steps from `columns` to the rows that were clustered, filling and scaling included. */
  transforms: readonly SavedTransform[];
  /** The scaling that comes before `model`: `'none'` if another step is first, and `null` for a dissimilarity. */
  scaling: Scaling | null;
  /** How the columns were coded, under Gower's distance. */
  gower?: GowerCoding;
  /** The id of the distance, or `'gower'`, `'precomputed'` or, for a function, `'custom'`. */
  distance: string;
  seed: number;
  notes: string[];

  /** One per cluster; when k is 1, one per segment of `split`. So are `silhouettes` and `stability`. */
  clusters: ClusterProfile[];
  /** The columns that did not make the clusters but describe them, the most telling first. */
  profiled: ProfiledColumn[];
  /** With `previous`. Labels then have gaps where clusters have gone, so find a cluster by its `label`. */
  change: Change | null;
  candidates: CandidateEvidence[];
  /** The algorithms that threw, and were used no further. */
  failures: { algorithm: string; message: string }[];
  /** The classic indices over a range of k, on `sweepRows`. `null` if the data is too small for any. */
  sweep: (Omit<ChooseKResult, 'fits'> & { labels: (Int32Array | null)[] }) | null;
  /** The input rows that `sweep`, `gap` and `tree` describe. */
  sweepRows: Int32Array;
  /** The k at the elbow of the within-cluster sum of squares. */
  elbow: number | null;
  gap: GapResult | null;
  /** The hierarchy, if the sweep's algorithm builds one. */
  tree?: Tree;
  stability: Omit<StabilityResult, 'clustering'> | null;
  silhouette: number | null;
  /** One per input row; NaN where there is none. In large data, each row is measured against a sample. */
  silhouettes: Float64Array;
  /** With `truth`: every extrinsic metric of `labels` by id, and the contingency table. */
  agreement: { truth: string; scores: Record<string, number | null>; table: ContingencyTable } | null;
  /** For `assignClusters`. It has the steps of `transforms` that follow `scaling` or `gower`. */
  model: ClusterModel;
  /** What a saved model judges later rows by. */
  baseline: Baseline;
  /** Whether `model` holds rows of the data, as only an algorithm or transform that the caller named may. */
  modelHoldsRows: boolean;
  threadsUsed: number;
}

/** An analysis whose clusters are yet to be explained. */
export interface Findings extends Omit<Analysis, 'clusters' | 'profiled' | 'change' | 'baseline'> {
  clusters: Omit<ClusterProfile, keyof ClusterExplanation>[];
}

/** The data as `analyze` saw it, for plots. Everything has one entry per row used. */
export interface PreparedData {
  /** Scaled coordinates, or a dissimilarity. */
  points: Input;
  /** What `points` were compared by. A dissimilarity brings its own. */
  distance: Distance;
  /** The numeric columns in the user's own units. `null` if there are none. */
  original: Points | null;
  /** The names of the columns of `original`. */
  numericColumns: string[];
  /** The input row of each point. */
  kept: Int32Array;
  rowNames?: readonly string[];
  truth?: { name: string; labels: readonly (Label | null)[] };
}
