// Chance alone makes valleys, and algorithms cut along them. How deep they get is learnt from data whose groups are known.
import { type FeatureVector, logitsOf } from '../network';
import type { ClusterPair } from './boundary';
import { graphFeatures } from './graph-features';
import { shapeFeatures } from './shape-features';
import { valleyFeatures } from './valley-features';
import network from './weights.json';

/** Fewer rows than this are outliers, not a cluster. */
const FEWEST_ROWS = 3;
/** Sides that lie eight times their own spread apart are separate, whatever else is odd about them. */
const ISOLATED = { isolation: Math.asinh(8), odds: 7 };

/** What the classifier makes of one boundary. */
export interface BoundaryScore {
  /** The log odds that it divides two groups. */
  readonly odds: number;
  /** The depth of its valley, in standard errors. */
  readonly separation: number;
}

/** Turns the features at a boundary into the log odds that it is real. */
export type BoundaryClassifier = (features: FeatureVector, pair: ClusterPair) => number;

export const trainedClassifier: BoundaryClassifier = (features) => logitsOf(network, features)[0];

/** Measures a boundary's features and classifies it. */
export function scoreBoundary(pair: ClusterPair, classifier: BoundaryClassifier): BoundaryScore {
  const { graph, sides } = pair;
  const { features, depth } = valleyFeatures(pair);
  if (sides[0].length < FEWEST_ROWS) return { odds: -Infinity, separation: depth };
  const sizes = {
    rows: Math.log(graph.points.rows),
    columns: Math.log(graph.points.columns),
    smallRows: Math.log(sides[0].length),
    largeRows: Math.log(sides[1].length),
  };
  const form = shapeFeatures(pair);
  const odds = classifier({ ...sizes, ...features, ...graphFeatures(pair), ...form }, pair);
  return {
    odds: form.isolation >= ISOLATED.isolation ? Math.max(odds, ISOLATED.odds) : odds,
    separation: depth,
  };
}
