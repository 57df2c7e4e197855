import type { Data } from '../input/points';
import type { AlgorithmDefinition, AlgorithmOptions, ClusterAlgorithm, Model } from './algorithm';
import { fitOnce } from './fitting';
import type { Distances, InputOf } from './intake';
import { distanceOption, type OptionSpecs, seedOption } from './options';
import { checkDeclaration, createPlugin } from './plugin';

/**
 * Makes an algorithm. Core checks the input and options, numbers the clusters and attaches `predict`.
 * @param definition What it declares, and how it labels the rows in `fit`.
 * @example
 * const stripes = defineAlgorithm({
 *   id: 'stripes',
 *   title: 'Every k-th row',
 *   fit: (points, { k }) => ({ labels: Int32Array.from({ length: points.rows }, (_, i) => i % k) }),
 * });
 */
export function defineAlgorithm<
  Fitted extends Model,
  const Specs extends OptionSpecs = Record<never, never>,
  Sparse extends boolean = false,
  Float32 extends boolean = false,
  Tables extends boolean = false,
  const Measures extends Distances = readonly [],
>(
  definition: AlgorithmDefinition<Specs, Fitted, NoInfer<InputOf<Measures, Sparse, Float32, Tables>>> & {
    readonly distances?: Measures;
    readonly tables?: Tables;
    readonly sparse?: Sparse;
    readonly float32?: Float32;
  },
): ClusterAlgorithm<AlgorithmOptions<Specs>, Fitted> {
  const { fit, fitRange, predict, defaultK, ...declared } = definition;
  checkDeclaration('defineAlgorithm', definition, 'fit', fit);
  const {
    findsK = false,
    distances = ['euclidean'],
    sparse = false,
    float32 = false,
    tables = false,
    weights = false,
    cost = 'linear',
    keepsRows = false,
    suits = {},
  } = declared;
  const abilities = {
    findsK,
    distances,
    sparse,
    float32,
    tables,
    weights,
    cost,
    keepsRows,
    suits,
    predicts: predict !== undefined,
  };
  const declaration = { ...declared, ...abilities, kind: 'algorithm', definition };
  return createPlugin({
    declaration,
    options: {
      ...(!findsK && { k: { type: 'integer', min: 1, description: 'The number of clusters' } }),
      ...declared.options,
      distance: distanceOption(distances),
      seed: seedOption,
    },
    undeclared: weights ? ['weights'] : [],
    call: (resolve) => (data: Data, given?: object) =>
      fitOnce(definition as unknown as AlgorithmDefinition, data, resolve(given)),
  });
}
