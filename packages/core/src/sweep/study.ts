import { InputError } from '../errors';
import type { Distance } from '../input/distance';
import type { Input } from '../input/input';
import type { MixedTable } from '../input/mixed-table';
import type { Data } from '../input/points';
import { toWeights } from '../input/weights';
import type { ClusterAlgorithm } from '../plugins/algorithm';
import { inputFor } from '../plugins/intake';
import { kindOfPlugin } from '../plugins/options';
import type { Measured } from '../plugins/partition';
import { describeValue } from '../wording';

/** Checked data, and the algorithm to study on it. */
export interface Study<Rows = Input> extends Measured<Rows> {
  readonly algorithm: ClusterAlgorithm;
}

/** Checks what every driver takes: data, an algorithm, and weights (given here or bound to the algorithm). */
export function createStudy(
  who: string,
  data: Data | MixedTable,
  { algorithm, weights }: { algorithm?: ClusterAlgorithm; weights?: ArrayLike<number> } = {},
): Study {
  if (!algorithm || kindOfPlugin(algorithm) !== 'algorithm') {
    throw new InputError(
      `${who}: algorithm is ${describeValue(algorithm)}. Pass a plugin, as in { algorithm: kmeans }.`,
    );
  }
  if (weights && !algorithm.weights) {
    throw new InputError(`${who}: ${algorithm.id} takes no weights. Leave them out, or repeat the rows.`);
  }
  const points = inputFor({ ...algorithm, float32: false }, data, `${who} with ${algorithm.id}`);
  const bound = algorithm.resolve() as { distance: Distance; weights?: ArrayLike<number> };
  return {
    algorithm,
    points,
    distance: bound.distance,
    weights: toWeights(weights ?? bound.weights, points.rows, who),
  };
}
