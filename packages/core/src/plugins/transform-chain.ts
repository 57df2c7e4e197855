import { InputError } from '../errors';
import { type Input, toInput } from '../input/input';
import type { MixedTable } from '../input/mixed-table';
import type { Data } from '../input/points';
import { describeValue } from '../wording';
import type { AnyOptions } from './options';
import { isPlugin, type Registry } from './registry';
import { fromSaved } from './saving';
import type { FittedTransform, SavedTransform, Transform } from './transform';
import { withState } from './transforming';

/** Fitted transforms, each of which takes the result of the one before. */
export interface TransformChain {
  readonly steps: readonly FittedTransform[];
  /** Takes new rows through every step. */
  apply(data: Data | MixedTable): Input;
  /** The chain as JSON, which {@link reviveTransforms} reads. */
  save(): SavedTransform[];
}

function chainOf(steps: readonly FittedTransform[]): TransformChain {
  const [first, ...others] = steps;
  return {
    steps,
    apply: (data) =>
      others.reduce(
        (rows, step) => step.apply(rows),
        first ? first.apply(data) : toInput(data as Data, 'apply'),
      ),
    save: () => steps.map((step) => step.save()),
  };
}

/**
 * Fits each transform on the result of the one before.
 * @param transforms The steps, in order. Bind their options with `with`.
 * @param data What the first step takes.
 * @param options The `seed` of every step that has none bound.
 * @example
 * const { points, save } = fitTransforms([yeoJohnson, umap.with({ dimensions: 2 })], data);
 * const json = JSON.stringify(save());
 */
export function fitTransforms(
  transforms: readonly Transform[],
  data: Data | MixedTable,
  { seed }: { seed?: number } = {},
): TransformChain & { readonly points: Input } {
  const steps: FittedTransform[] = [];
  let last: Input | undefined;
  for (const transform of transforms) {
    if (!isPlugin(transform) || transform.kind !== 'transform')
      throw new InputError(
        `fitTransforms: got ${describeValue(transform)}. Pass what defineTransform returned.`,
      );
    const { points, ...step } = transform(last ?? data, { seed, ...transform.defaults });
    steps.push(step);
    last = points;
  }
  return { points: last ?? toInput(data as Data, 'fitTransforms'), ...chainOf(steps) };
}

/**
 * Readies saved transforms for new rows.
 * @param saved What `save` gave, in order.
 * @param registry Where the transforms, and any plugins among their options, are found by id.
 * @example
 * const points = reviveTransforms(JSON.parse(json), builtInRegistry()).apply(newRows);
 */
export function reviveTransforms(saved: readonly SavedTransform[], registry: Registry): TransformChain {
  if (!Array.isArray(saved) || !saved.every((step) => typeof step?.id === 'string'))
    throw new InputError(`reviveTransforms: got ${describeValue(saved)}. Pass a list of what save() gave.`);
  return chainOf(
    saved.map(({ id, options, input, state }) => {
      const { definition, unbound } = registry.get(id, 'transform');
      const resolved = unbound.resolve(fromSaved(options, registry) as AnyOptions);
      return withState(definition, { options: resolved, input, state: fromSaved(state, registry) });
    }),
  );
}
