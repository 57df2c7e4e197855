import type { Input } from '../input/input';
import type { Data, Points } from '../input/points';
import type { Table } from '../tables/table';
import type { Distances, InputOf } from './intake';
import { distanceOption, type OptionSpecs, seedOption } from './options';
import { checkDeclaration, createPlugin } from './plugin';
import type { Transform, TransformDefinition, TransformOptions } from './transform';
import { fitTransform } from './transforming';

/**
 * Makes a transform. Core checks the input, the options and the result, and saves the state.
 * @param definition What it declares, how it learns its state in `fit`, and how it uses that in `apply`.
 * @example
 * const shifted = defineTransform({
 *   id: 'shifted',
 *   title: 'Minus the first value',
 *   fit: (points) => ({ first: points.data[0] }),
 *   apply: ({ first }, points) => ({ ...points, data: points.data.map((value) => value - first) }),
 * });
 * const { points, apply } = shifted([[1, 2], [3, 4]]);
 */
export function defineTransform<
  State,
  Output extends Input = Points,
  const Specs extends OptionSpecs = Record<never, never>,
  Takes extends 'rows' | 'table' = 'rows',
  Sparse extends boolean = false,
  Float32 extends boolean = false,
  const Measures extends Distances = readonly [],
>(
  definition: TransformDefinition<
    Specs,
    State,
    NoInfer<Takes extends 'table' ? Table : InputOf<Measures, Sparse, Float32>>,
    Output
  > & {
    readonly takes?: Takes;
    readonly distances?: Measures;
    readonly sparse?: Sparse;
    readonly float32?: Float32;
  },
): Transform<TransformOptions<Specs>, Output, State> {
  const { fit, apply, ...declared } = definition;
  checkDeclaration('defineTransform', definition, 'fit', fit);
  checkDeclaration('defineTransform', definition, 'apply', apply);
  const {
    takes = 'rows',
    sparse = false,
    float32 = false,
    cost = 'linear',
    keepsRows = false,
    scaling = 'after',
    distances,
  } = declared;
  const declaration = {
    ...declared,
    takes,
    sparse,
    float32,
    cost,
    keepsRows,
    scaling,
    kind: 'transform',
    definition,
  };
  return createPlugin({
    declaration,
    options: {
      ...declared.options,
      ...(distances && { distance: distanceOption(distances) }),
      seed: seedOption,
    },
    call: (resolve) => (data: Data, given?: object) =>
      fitTransform(definition as unknown as TransformDefinition, data, resolve(given)),
  });
}
