import { InputError } from '../errors';
import { describeValue } from '../wording';

/** Checks row weights. A weight counts as that many copies of its row. */
export function toWeights(
  weights: ArrayLike<number> | undefined,
  rows: number,
  who: string,
): Float64Array | undefined {
  if (weights === undefined) return undefined;
  if (weights?.length !== rows) {
    throw new InputError(`${who}: got ${weights?.length ?? 0} weights for ${rows} rows. Pass one per row.`);
  }
  const checked = new Float64Array(rows);
  for (let i = 0; i < rows; i++) {
    if (!(Number.isFinite(weights[i]) && weights[i] >= 0)) {
      throw new InputError(`${who}: weight ${i + 1} is ${describeValue(weights[i])}. Use 0 or more.`);
    }
    checked[i] = weights[i];
  }
  if (!checked.some((weight) => weight > 0)) throw new InputError(`${who}: every weight is 0. Raise one.`);
  return checked;
}
