/** A network's inputs, by name. */
export type FeatureVector = Readonly<Record<string, number>>;

/** A small feed-forward network, fitted to synthetic data by `npm run train`. */
export interface Network {
  /** For each feature, the least and the most that count. Beyond those, the network has seen nothing. */
  readonly ranges: Readonly<Record<string, readonly number[]>>;
  /** For each unit of each layer, its weights and then its constant. */
  readonly layers: readonly (readonly (readonly number[])[])[];
}

/** The features in the network's order, each from −1 to 1. One that could not be measured is 0. */
export const inputsOf = (ranges: Network['ranges'], features: FeatureVector): number[] =>
  Object.entries(ranges).map(
    ([name, [least, most]]) =>
      Math.min(1, Math.max(-1, (2 * features[name] - least - most) / (most - least))) || 0,
  );

/** The values of the units of one layer. Hidden units are never negative. */
export function unitsOf(
  layer: Network['layers'][number],
  inputs: readonly number[],
  isHidden: boolean,
): number[] {
  return layer.map((weights) => {
    let sum = weights[inputs.length];
    for (let at = 0; at < inputs.length; at++) sum += weights[at] * inputs[at];
    return isHidden ? Math.max(0, sum) : sum;
  });
}

/** The network's outputs, as log odds. */
export const logitsOf = ({ ranges, layers }: Network, features: FeatureVector): number[] =>
  layers.reduce(
    (values, layer, at) => unitsOf(layer, values, at < layers.length - 1),
    inputsOf(ranges, features),
  );
