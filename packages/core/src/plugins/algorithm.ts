import type { Distance } from '../input/distance';
import type { Input } from '../input/input';
import type { MixedTable } from '../input/mixed-table';
import type { Data, Points } from '../input/points';
import type { FitContext, Intake } from './intake';
import type { GivenOptions, OptionSpecs, OptionValues } from './options';
import type { Configurable, Cost, PluginDeclaration } from './plugin';

/** What `fit` returns: plain data, so that it can cross threads and be saved. Noise is −1. */
export interface Model {
  readonly labels: ArrayLike<number>;
}

/** A fit as callers see it: the model, with clusters numbered from 0 by first appearance. */
export type Clustering<Fitted = Model> = Omit<Fitted, 'labels' | 'k'> & {
  labels: Int32Array;
  /** The number of clusters found, not counting noise. */
  k: number;
  /** The algorithm's own number for each cluster. Present only where it differs from the label, and `perCluster` is not declared. */
  ownLabels?: number[];
  /** Assigns new rows. Throws an `InputError` if the algorithm cannot. */
  predict(data: Data | MixedTable): Int32Array;
};

/** The options that core adds to an algorithm's own. An algorithm that finds k has no `k`. */
export interface StandardFitOptions {
  k: number;
  seed: number;
  distance: Distance;
  weights: Float64Array | undefined;
}

/** What core gives `predict`. */
export interface PredictContext<Options, Rows = Points> {
  readonly options: Options;
  /** The rows that were fitted. Present when the algorithm declares `keepsRows`. */
  readonly fitted: Rows;
}

/** The sizes of data on which an algorithm is worth its time. The rows are those of a driver's sample. */
export interface SuitedSizes {
  readonly minRows?: number;
  readonly maxRows?: number;
  readonly minColumns?: number;
  readonly maxColumns?: number;
}

/** What an algorithm can do. Without any of these it takes k and coordinates. */
export interface AlgorithmAbilities extends Intake {
  /** It finds the number of clusters itself, and takes no `k`. */
  readonly findsK?: boolean;
  /** It takes one weight per row. */
  readonly weights?: boolean;
  readonly cost?: Cost;
  /** Its `predict` looks at the fitted rows, so a saved model must hold them. */
  readonly keepsRows?: boolean;
  /** Where `analyze` tries it unasked. By default, on any data that it takes. */
  readonly suits?: SuitedSizes;
}

type FitOptions<Specs> = OptionValues<Specs> & StandardFitOptions;

/** What {@link defineAlgorithm} takes. */
export interface AlgorithmDefinition<
  Specs extends OptionSpecs = OptionSpecs,
  Fitted extends Model = Model,
  Rows = Input,
> extends PluginDeclaration<Specs>,
    AlgorithmAbilities {
  /** The fields of its model that hold one entry per cluster. Core puts them in label order, also for `predict`. */
  readonly perCluster?: readonly string[];
  fit(points: Rows, options: FitOptions<Specs>, context: FitContext<Rows>): Fitted;
  /** Fits several k at once where that is cheaper (one tree, many cuts). Must agree with `fit`. */
  fitRange?(
    points: Rows,
    options: Omit<FitOptions<Specs>, 'k'> & { ks: readonly number[] },
    context: FitContext<Rows>,
  ): NoInfer<Fitted>[];
  /** Labels for new rows, in the numbering that `fit` used. */
  predict?(
    model: NoInfer<Fitted>,
    points: Rows,
    context: PredictContext<FitOptions<Specs>, Rows>,
  ): ArrayLike<number>;
  /** The k to use when the caller names none. */
  defaultK?(options: OptionValues<Specs>): number | undefined;
}

/** The options of a call to an algorithm. */
export type AlgorithmOptions<Specs> = GivenOptions<Specs> &
  Partial<Omit<StandardFitOptions, 'weights'> & { weights: ArrayLike<number> }>;

/** A clustering algorithm: a function that describes itself. */
export interface ClusterAlgorithm<Options = AlgorithmOptions<OptionSpecs>, Fitted = Model>
  extends Omit<PluginDeclaration, 'options'>,
    Required<AlgorithmAbilities>,
    Configurable<Options> {
  (data: Data | MixedTable, options?: Options): Clustering<Fitted>;
  readonly kind: 'algorithm';
  /** Whether its results can assign new rows. */
  readonly predicts: boolean;
  readonly definition: AlgorithmDefinition;
}
