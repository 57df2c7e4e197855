import type { Distance } from '../input/distance';
import type { Input } from '../input/input';
import type { MixedTable } from '../input/mixed-table';
import type { Data } from '../input/points';
import type { Table } from '../tables/table';
import type { FitContext, Intake } from './intake';
import type { AnyOptions, GivenOptions, OptionSpecs, OptionValues } from './options';
import type { Configurable, Cost, PluginDeclaration } from './plugin';

/** What a transform can do. Without any of these it takes dense rows. */
export interface TransformAbilities extends Omit<Intake, 'tables'> {
  /** `'table'` for named columns of numbers, categories or text, where cells may be missing. */
  readonly takes?: 'rows' | 'table';
  readonly cost?: Cost;
  /** Its state holds fitted rows, and so does a saved model. */
  readonly keepsRows?: boolean;
  /** Where `analyze` scales the columns: after it (the default), before it as it mixes them, or not at all. */
  readonly scaling?: 'after' | 'before' | 'none';
}

/** The options that core adds to a transform's own. It has `distance` only if it declares `distances`. */
export interface StandardTransformOptions {
  seed: number;
  distance: Distance;
}

/** What {@link defineTransform} takes. */
export interface TransformDefinition<
  Specs extends OptionSpecs = OptionSpecs,
  State = unknown,
  Rows = Input | Table,
  Output extends Input = Input,
> extends PluginDeclaration<Specs>,
    TransformAbilities {
  /** Learns plain data. Its field `points`, if it has one, is the result for these rows, in place of `apply`'s. */
  fit(
    points: Rows,
    options: OptionValues<Specs> & StandardTransformOptions,
    context: FitContext<Rows>,
  ): State;
  /** One dense or sparse row for each row given. */
  apply(
    state: State,
    points: Rows,
    context: { options: OptionValues<Specs> & StandardTransformOptions },
  ): Output;
}

/** A fitted transform as JSON. */
export interface SavedTransform {
  readonly id: string;
  readonly options: AnyOptions;
  /** The columns that it takes, in words. A transform of tables finds its columns by name instead. */
  readonly input?: string;
  readonly state: unknown;
}

/** A transform that has learnt its state. */
export interface FittedTransform<Output = Input, State = unknown> {
  readonly state: State;
  /** Transforms new rows like the fitted ones. */
  apply(data: Data | MixedTable): Output;
  /** What `reviveTransforms` needs to do so again. */
  save(): SavedTransform;
}

/** What a call of a transform gives. */
export interface Transformed<Output = Input, State = unknown> extends FittedTransform<Output, State> {
  /** The fitted rows, transformed. */
  readonly points: Output;
}

/** The options of a call to a transform. */
export type TransformOptions<Specs> = GivenOptions<Specs> & Partial<StandardTransformOptions>;

/** A step from data to the rows that are clustered: a function that describes itself. */
export interface Transform<Options = TransformOptions<OptionSpecs>, Output = Input, State = unknown>
  extends Omit<PluginDeclaration, 'options'>,
    Pick<TransformAbilities, 'distances'>,
    Required<Omit<TransformAbilities, 'distances'>>,
    Configurable<Options> {
  (data: Data | MixedTable, options?: Options): Transformed<Output, State>;
  readonly kind: 'transform';
  readonly definition: TransformDefinition;
}
