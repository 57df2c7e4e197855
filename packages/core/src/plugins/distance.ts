import type { KernelName } from '../input/distance';
import { type Points, toCoordinates } from '../input/points';
import type { GivenOptions, OptionSpecs, OptionValues } from './options';
import { type Configurable, checkDeclaration, createPlugin, type PluginDeclaration } from './plugin';

/** The distance between row `i` of one set and row `j` of another. */
export type PairMeasure = (i: number, j: number) => number;

/** Coordinates whose Euclidean distances rank as a distance does. Neighbours are then found by a tree, not pair by pair. */
export interface EuclideanForm {
  /** One row of coordinates for each row, which depends on that row alone. */
  rows(points: Points): Points;
  /** The distance between two rows whose coordinates are `length` apart. It must never fall as that grows. */
  distance(length: number): number;
}

/** What drivers may assume of a distance. Without any of these, they assume nothing. */
export interface DistanceTraits {
  /** Its columns may be shifted and scaled first. Those of coordinates on the globe may not. */
  readonly scalable?: boolean;
  /** It depends only on the direction of each row. */
  readonly angular?: boolean;
  /** It is exactly what this kernel measures, so plugins receive that name in its place. */
  readonly kernel?: KernelName;
  /** It measures tables, which the transform with this id must code first. */
  readonly codedBy?: string;
}

/** What {@link defineDistance} takes. */
export interface DistanceDefinition<Specs extends OptionSpecs = OptionSpecs>
  extends PluginDeclaration<Specs>,
    DistanceTraits {
  /** The distance between two rows: finite, from 0, symmetric, and 0 from a row to itself. */
  between(a: Float64Array, b: Float64Array, options: OptionValues<Specs>): number;
  /** Readies two sets of rows, where that makes their pairs cheaper. Must agree with `between`. */
  pairs?(a: Points, b: Points, options: OptionValues<Specs>): PairMeasure;
  readonly euclideanForm?: {
    rows(points: Points, options: OptionValues<Specs>): Points;
    distance(length: number, options: OptionValues<Specs>): number;
  };
}

/** A distance between two rows: a function that describes itself. */
export interface DistancePlugin<Options = GivenOptions<OptionSpecs>>
  extends Omit<PluginDeclaration, 'options'>,
    Pick<DistanceTraits, 'kernel' | 'codedBy'>,
    Required<Pick<DistanceTraits, 'scalable' | 'angular'>>,
    Configurable<Options> {
  (a: ArrayLike<number>, b: ArrayLike<number>, options?: Options): number;
  readonly kind: 'distance';
  /** The declared form, under the options that are bound. */
  readonly euclideanForm: EuclideanForm | undefined;
  readonly definition: DistanceDefinition;
}

/**
 * Makes a distance. Unlike a plain function, it runs on worker threads, is saved in models and has a name on the command line.
 * @param definition What it declares, and how it measures `between` two rows.
 * @example
 * const cubic = defineDistance({
 *   id: 'cubic',
 *   title: 'Minkowski, p = 3',
 *   module: import.meta.url,
 *   scalable: true,
 *   between: (a, b) => Math.cbrt(a.reduce((sum, value, j) => sum + Math.abs(value - b[j]) ** 3, 0)),
 * });
 * hierarchical(data, { k: 3, distance: cubic });
 */
export function defineDistance<const Specs extends OptionSpecs = Record<never, never>>(
  definition: DistanceDefinition<Specs>,
): DistancePlugin<GivenOptions<Specs>> {
  const { between, pairs, euclideanForm: form, ...declared } = definition as unknown as DistanceDefinition;
  checkDeclaration('defineDistance', definition, 'between', between);
  const { id, scalable = false, angular = false } = declared;
  const declaration = { ...declared, scalable, angular, kind: 'distance', definition };
  return createPlugin({
    declaration,
    options: declared.options ?? {},
    call(resolve) {
      const bound = resolve();
      const measure = (a: ArrayLike<number>, b: ArrayLike<number>, given?: object) => {
        const { data, columns } = toCoordinates([a, b], id);
        return between(data.subarray(0, columns), data.subarray(columns), given ? resolve(given) : bound);
      };
      const euclideanForm: EuclideanForm | undefined = form && {
        rows: (points) => form.rows(points, bound),
        distance: (length) => form.distance(length, bound),
      };
      return Object.assign(measure, { euclideanForm });
    },
  });
}
