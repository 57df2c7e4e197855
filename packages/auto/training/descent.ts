// Fits a network by stochastic gradient descent with Adam (Kingma & Ba, 2015).
import { createRandom } from '@clusterlens/core';
import { quantileOfSorted } from '@clusterlens/core-linalg';
import { type FeatureVector, inputsOf, type Network, unitsOf } from '../src/search/network';
import { times } from './times';

/** Inputs that are scored together, and the gradient of their loss in each of the network's outputs for each. */
export interface Example {
  readonly inputs: readonly FeatureVector[];
  gradients(outputs: number[][]): number[][];
}

export interface Schedule {
  /** The units of each layer, the outputs last. */
  readonly widths: readonly number[];
  readonly epochs: number;
  readonly batchSize: number;
  /** How strongly weights are pulled towards 0. */
  readonly decay: number;
  readonly seed?: number;
}

const RATE = 0.006;
/** The share of the vectors that lies beyond each end of a feature's range. */
const BEYOND = 0.002;

const rounded = (value: number) => Number(value.toFixed(3));

function rangesOf(vectors: readonly FeatureVector[]): Network['ranges'] {
  const rangeOf = (name: string) => {
    const sorted = Float64Array.from(vectors, (features) => features[name])
      .filter(Number.isFinite)
      .sort();
    return [BEYOND, 1 - BEYOND].map((share) => rounded(quantileOfSorted(sorted, share)));
  };
  return Object.fromEntries(Object.keys(vectors[0]).map((name) => [name, rangeOf(name)]));
}

type Layers = number[][][];

/** The inputs, and then the units of every layer. */
function forward(layers: Layers, inputs: number[]): number[][] {
  const values = [inputs];
  for (const [at, layer] of layers.entries()) values.push(unitsOf(layer, values[at], at < layers.length - 1));
  return values;
}

function addGradients(layers: Layers, values: number[][], outputSlopes: number[], gradients: Layers): void {
  let slopes = outputSlopes;
  for (let at = layers.length - 1; at >= 0; at--) {
    const inputs = values[at];
    const earlier = inputs.map(() => 0);
    for (let unit = 0; unit < slopes.length; unit++) {
      const [slope, weights, gradient] = [slopes[unit], layers[at][unit], gradients[at][unit]];
      if (slope === 0) continue;
      for (let j = 0; j < inputs.length; j++) gradient[j] += slope * inputs[j];
      if (at > 0) for (let j = 0; j < inputs.length; j++) earlier[j] += slope * weights[j];
      gradient[inputs.length] += slope;
    }
    slopes = earlier.map((slope, j) => (inputs[j] > 0 ? slope : 0));
  }
}

/** The network whose outputs make the examples' losses least. */
export function fitNetwork(examples: readonly Example[], schedule: Schedule): Network {
  const { widths, epochs, batchSize, decay } = schedule;
  const random = createRandom(schedule.seed);
  const ranges = rangesOf(examples.flatMap(({ inputs }) => inputs));
  const inputs = examples.map(({ inputs }) => inputs.map((features) => inputsOf(ranges, features)));
  const fans = [Object.keys(ranges).length, ...widths];
  const filled = (value: (fan: number) => number) =>
    widths.map((width, at) => times(width, () => times(fans[at] + 1, () => value(fans[at]))));
  const layers = filled((fan) => random.normal() / Math.sqrt(fan));
  const [gradients, means, squares] = times(3, () => filled(() => 0));
  const [allWeights, allGradients, allMeans, allSquares] = [layers, gradients, means, squares].map((all) =>
    all.flat(),
  );

  const steps = Math.ceil((epochs * examples.length) / batchSize);
  for (let step = 1; step <= steps; step++) {
    for (let count = 0; count < batchSize; count++) {
      const at = random.integer(examples.length);
      const passes = inputs[at].map((values) => forward(layers, values));
      const slopes = examples[at].gradients(passes.map((values) => values[layers.length]));
      for (const [index, values] of passes.entries()) addGradients(layers, values, slopes[index], gradients);
    }
    const rate = RATE * Math.min(1, step / 200) * (1 - step / steps);
    const correction = Math.sqrt(1 - 0.999 ** step);
    for (const [unit, weights] of allWeights.entries()) {
      const [gradient, mean, square] = [allGradients[unit], allMeans[unit], allSquares[unit]];
      for (let j = 0; j < weights.length; j++) {
        mean[j] += 0.1 * (gradient[j] - mean[j]);
        square[j] += 0.001 * (gradient[j] ** 2 - square[j]);
        weights[j] -= rate * ((correction * mean[j]) / (Math.sqrt(square[j]) + 1e-8) + decay * weights[j]);
        gradient[j] = 0;
      }
    }
  }
  return { ranges, layers: layers.map((layer) => layer.map((weights) => weights.map(rounded))) };
}
