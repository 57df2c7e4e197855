// Chance alone makes valleys, and algorithms cut along them. How deep they get is learnt from data whose groups are known.
import { oddsFrom, type Signs } from '../network';
import type { Site } from './boundary';
import { formSigns } from './form';
import { linkSigns } from './links';
import { valleySigns } from './views';
import network from './weights.json';

/** Fewer rows than this are outliers, not a cluster. */
const FEWEST_ROWS = 3;
/** Sides that lie eight times their own spread apart need no weighing, whatever else is odd about them. */
const ISOLATED = { isolation: Math.asinh(8), odds: 7 };

/** The evidence for one boundary. */
export interface Evidence {
  /** The log odds that it divides two groups. */
  readonly odds: number;
  /** The depth of its valley, in standard errors. */
  readonly separation: number;
}

/** Turns the signs at a boundary into the log odds that it is real. */
export type Scales = (signs: Signs, site: Site) => number;

export const learntScales: Scales = (signs) => oddsFrom(network, signs)[0];

/** Weighs the evidence that a boundary is real. */
export function evidenceAt(site: Site, scales: Scales): Evidence {
  const { graph, sides } = site;
  const { signs, depth } = valleySigns(site);
  if (sides[0].length < FEWEST_ROWS) return { odds: -Infinity, separation: depth };
  const sizes = {
    rows: Math.log(graph.points.rows),
    columns: Math.log(graph.points.columns),
    smallRows: Math.log(sides[0].length),
    largeRows: Math.log(sides[1].length),
  };
  const form = formSigns(site);
  const odds = scales({ ...sizes, ...signs, ...linkSigns(site), ...form }, site);
  return {
    odds: form.isolation >= ISOLATED.isolation ? Math.max(odds, ISOLATED.odds) : odds,
    separation: depth,
  };
}
