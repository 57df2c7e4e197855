// From the chosen columns to the rows that are clustered. A recipe says how.
import {
  type Distance,
  fitTransforms,
  type GowerCoding,
  type Input,
  InputError,
  isDissimilarity,
  isSparse,
  type Registry,
  type SavedTransform,
  type Transform,
  toDense,
} from '@clusterlens/core';
import type { Features } from '@clusterlens/core/tables';
import { distanceOf, type ScalingMethod } from '@clusterlens/core-linalg';
import { tfIdf } from '@clusterlens/transforms';

/** Sparse rows are written out up to this many cells. */
const MOST_WRITTEN_OUT = 3e7;

/**
 * What the rows are, which decides how they are searched: `shapes` in a few dimensions or under a distance of the
 * caller's, a `table` of several measurements, `wide` measurements, the `topics` of texts and embeddings, or `categories`.
 */
export type DataKind = 'shapes' | 'table' | 'wide' | 'topics' | 'categories';

/** How to make rows comparable: every step in order, the scaling too, and then a distance. */
export interface Recipe {
  readonly transforms: readonly Transform[];
  /** A dissimilarity brings its own, and leaves this at Euclidean. */
  readonly distance: Distance;
}

/** The rows as they are clustered, and all that is needed to treat new rows alike. */
export interface Representation {
  /** Coordinates or a dissimilarity, for each row used. */
  readonly points: Input;
  readonly distance: Distance;
  /** The fitted steps from the chosen columns to `points`. */
  readonly transforms: readonly SavedTransform[];
  /** Whether any of them holds rows of the data. */
  readonly holdsRows: boolean;
}

/** What a caller may fix of a recipe. */
export interface Wishes {
  readonly transforms: readonly Transform[];
  readonly distance: Distance;
  readonly scale?: ScalingMethod;
}

/**
 * The caller's transforms with the scaling in its place: before the first that asks for it, or else last. Unless
 * `scale` is given, there is none where the distance forbids it, or after a transform that sets the scale itself.
 */
export function recipeFor({ transforms, distance, scale }: Wishes, registry: Registry): Recipe {
  const { codedBy, scalable } = distanceOf(distance);
  if (codedBy) return { transforms: [registry.get(codedBy, 'transform')], distance: 'euclidean' };
  const deciding = transforms.find(({ scaling }) => scaling !== 'after');
  const method = scale ?? (scalable && deciding?.scaling !== 'none' ? 'standard' : 'none');
  if (method === 'none') return { transforms, distance };
  const place = deciding?.scaling === 'before' ? transforms.indexOf(deciding) : transforms.length;
  return { transforms: transforms.toSpliced(place, 0, registry.get(method, 'transform')), distance };
}

/** Whether a recipe starts from a table, with its categories, texts and missing cells. */
export const takesTable = ({ transforms }: Pick<Recipe, 'transforms'>): boolean =>
  transforms[0]?.takes === 'table';

/** Whether steps, saved or not, start by counting words. */
export const isByWords = ([first]: readonly { id: string }[]): boolean => first?.id === tfIdf.id;

/** The step that puts `fill`, which has a value for each numeric column, into missing cells. */
export const fillingStep = {
  numbers: (columns: readonly string[], fill: readonly number[]): SavedTransform => ({
    id: 'impute',
    options: {},
    state: { columns: columns.map((name, j) => ({ name, fill: fill[j] })) },
  }),
  gower(coding: GowerCoding, fill?: readonly number[]): SavedTransform {
    const numeric = coding.filter((column) => 'min' in column);
    const filled = (column: GowerCoding[number]) =>
      fill && 'min' in column ? { ...column, fill: fill[numeric.indexOf(column)] } : column;
    return { id: 'gower', options: {}, state: coding.map(filled) };
  },
};

/** The search and the models work on rows with every cell written out. */
export function densified(points: Input): Input {
  if (!isSparse(points)) return points;
  if (points.rows * points.columns <= MOST_WRITTEN_OUT) return toDense(points);
  throw new InputError(
    `analyze: ${points.rows} sparse rows of ${points.columns} columns are too many. Reduce them with the transform latentSemantic.`,
  );
}

/** The selection has filled its missing cells already, so only later rows need a step for that. */
function withFilling({ columns, fill, mixed }: Features, steps: SavedTransform[], points: Input) {
  if (!fill) return steps;
  if (!mixed) return [fillingStep.numbers(columns, fill), ...steps];
  if (steps.length === 1 && isDissimilarity(points) && points.dissimilarity.type === 'gower')
    return [fillingStep.gower(points.dissimilarity.coding, fill)];
  throw new InputError(`analyze: ${steps[0].id} takes the table with its missing cells. Leave missing out.`);
}

/** Fits a recipe to the selected rows and columns. They must be `mixed` if it {@link takesTable}. */
export function represent(features: Features, recipe: Recipe, seed: number): Representation {
  const { transforms, distance } = recipe;
  const { points, save } = fitTransforms(transforms, features.mixed ?? features.points, { seed });
  return {
    distance,
    points: densified(points),
    transforms: withFilling(features, save(), points),
    holdsRows: transforms.some(({ keepsRows }) => keepsRows),
  };
}
