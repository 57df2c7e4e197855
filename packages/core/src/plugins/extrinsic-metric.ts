import { NotDefinedError } from '../errors';
import { checkLabelCount, encodeLabels, type Labels, UNASSIGNED } from '../input/labels';
import type { ContingencyTable } from '../results/contingency';
import type { MetricDeclaration } from './metric-declaration';
import { metricValue } from './metric-value';
import type { GivenOptions, OptionSpecs, OptionValues } from './options';
import { type Configurable, checkDeclaration, createPlugin } from './plugin';
import { type Sharing, withSharing } from './statistics';

/** Two labellings of the same rows, or their contingency table. Here −1 is a label like any other; rows labelled −2 are left out. */
export interface Comparison extends Sharing {
  /** Numbered from 0, on first use. Prefer `use(contingency)` from core-linalg, which copies nothing. */
  readonly truth: Int32Array;
  /** Numbered from 0, on first use. */
  readonly predicted: Int32Array;
  /** What the caller passed. */
  readonly given: ContingencyTable | readonly [truth: Labels, predicted: Labels];
  /** The name of the call, for errors. */
  readonly who: string;
}

/** The arguments of a call that compares: two labellings or their table, then options. */
export type ComparisonArguments<Options = never> =
  [truth: Labels, predicted: Labels, options?: Options] | [table: ContingencyTable, options?: Options];

/** What `defineMetric` takes for the agreement of two labellings. */
export interface ExtrinsicDefinition<Specs extends OptionSpecs = OptionSpecs>
  extends MetricDeclaration<Specs> {
  readonly kind: 'extrinsic';
  compute(comparison: Comparison, options: OptionValues<Specs>): number;
}

/** The agreement of two labellings. */
export interface ExtrinsicMetric<Options = GivenOptions<OptionSpecs>>
  extends Omit<ExtrinsicDefinition, 'options'>,
    Configurable<Options> {
  (...input: ComparisonArguments<Options>): number;
}

function createComparison(who: string, given: Comparison['given']): Comparison {
  const numbered: Int32Array[] = [];
  const side = (index: number) => {
    if ('cells' in given) throw new NotDefinedError('needs the labels, not their contingency table');
    const isAssigned = (_: unknown, row: number) => given.every((labels) => labels[row] !== UNASSIGNED);
    numbered[index] ??= encodeLabels(Array.from(given[index]).filter(isAssigned), who, false).labels;
    return numbered[index];
  };
  return withSharing<Comparison>({
    who,
    given,
    get truth() {
      return side(0);
    },
    get predicted() {
      return side(1);
    },
  });
}

/** Splits a call's arguments into a comparison, whose statistics several metrics can share, and the options. */
export function readComparison<Options>(
  who: string,
  input: ComparisonArguments<Options>,
): [Comparison, Options | undefined] {
  if (Object(input[0]).cells)
    return [createComparison(who, input[0] as ContingencyTable), input[1] as Options];
  const [truth, predicted, options] = input as [Labels, Labels, Options?];
  checkLabelCount(truth, who);
  checkLabelCount(predicted, who, truth.length);
  return [createComparison(who, [truth, predicted]), options];
}

/** The value of `metric` for a comparison that other metrics may share. */
export function scoreComparison(
  metric: Pick<ExtrinsicMetric, 'id' | 'resolve'> & {
    compute(comparison: Comparison, options: never): number;
  },
  comparison: Comparison,
  options?: object,
): number {
  return metricValue(metric.id, () => metric.compute(comparison, metric.resolve(options) as never));
}

/** The extrinsic case of `defineMetric`. Calling it directly keeps the other kinds out of a bundle. */
export function defineExtrinsicMetric<const Specs extends OptionSpecs = Record<never, never>>(
  definition: ExtrinsicDefinition<Specs>,
): ExtrinsicMetric<GivenOptions<Specs>> {
  const { id } = definition;
  checkDeclaration('defineMetric', definition, 'compute', definition.compute);
  return createPlugin({
    declaration: definition,
    options: definition.options ?? {},
    call:
      (resolve) =>
      (...input: ComparisonArguments<object>) =>
        scoreComparison({ ...definition, resolve }, ...readComparison(id, input)),
  });
}
