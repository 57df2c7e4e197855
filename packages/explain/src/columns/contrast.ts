// How one column differs between the clusters. Numbers go by their ranks, which skew and wild cells do not move.
import { sumOf } from '@clusterlens/core';
import type { NumberMarker } from '../results';
import type { Sample } from '../sample';
import { MISSING, tally, type Variable } from './variable';

/** Below this size of effect, a cluster whose ranks are this much narrower than chance is in the middle. */
const MEDIUM = { effect: 0.45, narrowness: 0.45, strength: 0.75 };
/** Among many columns, several part a cluster perfectly. The wider gap then wins. */
const GAP_BONUS = 0.01;

/** One cluster against the other rows. */
export interface Standing {
  readonly effect: number;
  /** How telling the column is, from 0 to about 1. */
  readonly strength: number;
  readonly level: NumberMarker['level'];
  /** Of a number, the mean rank, from 0 to 1. Of a category, the code of the value in most excess. */
  readonly position: number;
  /** The weight of the cluster's cells. */
  readonly mass: number;
}

/** A column, and each cluster's standing in it. */
export interface Contrast {
  readonly variable: Variable;
  /** The weight of each level in all clusters together. */
  readonly masses: Float64Array;
  readonly total: number;
  /** `undefined` where the cluster, or the rest, has no cell. */
  readonly standings: (Standing | undefined)[];
  /** The share of the ranks' variance that lies between the clusters, or for a category φ² = χ² / n. */
  readonly association: number;
  /** Of a category, each cluster's share of each level. */
  readonly shares?: Float64Array[];
}

type Totals = Pick<Contrast, 'variable' | 'masses' | 'total'>;

const hasOthers = (mass: number, total: number) => mass > 0 && mass < total * (1 - 1e-10);

function contrastNumbers(totals: Totals, levels: Float64Array, { starts, weights }: Sample): Contrast {
  const { variable, masses, total } = totals;
  const { codes } = variable;
  const ranks = new Float64Array(levels.length);
  let [below, variance, valueSum, valueSquares] = [0, 0, 0, 0];
  for (let code = 0; code < ranks.length; code++) {
    const share = masses[code] / total;
    ranks[code] = below + share / 2;
    below += share;
    variance += share * (ranks[code] - 0.5) ** 2;
    valueSum += share * (levels[code] - levels[0]);
    valueSquares += share * (levels[code] - levels[0]) ** 2;
  }
  const spread = Math.sqrt(valueSquares - valueSum ** 2);
  let between = 0;
  const standings = Array.from(starts.subarray(1), (end, cluster): Standing | undefined => {
    let [mass, sum, squares, values] = [0, 0, 0, 0];
    for (let at = starts[cluster]; at < end; at++) {
      const code = codes[at];
      if (code === MISSING) continue;
      mass += weights[at];
      sum += weights[at] * ranks[code];
      // Tied cells count as spread evenly over the ranks that they share.
      squares += weights[at] * (ranks[code] ** 2 + (masses[code] / total) ** 2 / 12);
      values += weights[at] * (levels[code] - levels[0]);
    }
    if (!hasOthers(mass, total)) return undefined;
    const [position, others] = [sum / mass, 1 - mass / total];
    between += (mass / total) * (position - 0.5) ** 2;
    const effect = Math.max(-1, Math.min(1, (2 * position - 1) / others));
    const narrowness = (1 - Math.sqrt(12 * Math.max(0, squares / mass - position ** 2))) / others;
    if (Math.abs(effect) < MEDIUM.effect && narrowness > MEDIUM.narrowness)
      return { effect, position, mass, level: 'medium', strength: MEDIUM.strength * Math.min(1, narrowness) };
    const gap = Math.min(5, Math.abs(values / mass - valueSum) / spread || 0);
    const strength = Math.abs(effect) + GAP_BONUS * gap;
    return { effect, position, mass, level: effect < 0 ? 'low' : 'high', strength };
  });
  return { ...totals, standings, association: between / variance || 0 };
}

function contrastCategories(totals: Totals, { starts, weights }: Sample): Contrast {
  const { variable, masses, total } = totals;
  const shares: Float64Array[] = [];
  let association = 0;
  const standings = Array.from(starts.subarray(1), (end, cluster): Standing | undefined => {
    const own = tally(variable, weights, starts[cluster], end);
    const mass = sumOf(own);
    shares.push(own.map((part) => part / mass || 0));
    if (!hasOthers(mass, total)) return undefined;
    let [effect, position] = [-Infinity, 0];
    for (let code = 0; code < own.length; code++) {
      const excess = own[code] / mass - (masses[code] - own[code]) / (total - mass);
      if (excess > effect) [effect, position] = [excess, code];
      const expected = (mass * masses[code]) / total;
      association += (own[code] - expected) ** 2 / expected / total || 0;
    }
    return { effect, position, mass, level: 'high', strength: effect };
  });
  return { ...totals, standings, association, shares };
}

/** Sets each cluster against the other rows. */
export function contrastOf(variable: Variable, sample: Sample): Contrast {
  const masses = tally(variable, sample.weights);
  const totals = { variable, masses, total: sumOf(masses) };
  return variable.kind === 'number'
    ? contrastNumbers(totals, variable.levels, sample)
    : contrastCategories(totals, sample);
}

/** The `most` columns in which a cluster stands out most, the best first. */
export function mostTelling(contrasts: readonly Contrast[], cluster: number, most: number): Contrast[] {
  const strengthOf = ({ standings }: Contrast) => standings[cluster]?.strength ?? 0;
  return contrasts
    .filter(({ standings, variable }) => standings[cluster] && variable.levels.length > 1)
    .sort((a, b) => strengthOf(b) - strengthOf(a))
    .slice(0, most);
}
