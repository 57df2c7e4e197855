// Expectation–maximisation (Dempster, Laird & Rubin 1977), sped up by SQUAREM (Varadhan & Roland 2008):
// after two steps, leap along the curve through them, and keep the leap only if the likelihood has not fallen.

/** The sufficient statistics of a mixture's components. */
type Parts<Moments> = Record<keyof Moments, Float64Array>;

/** A mixture on its way to a maximum. */
export interface Estimate<Moments, Mixture> {
  readonly moments: Moments;
  readonly mixture: Mixture;
  readonly logLikelihood: number;
  /** Where one more step leads. */
  readonly next: Moments;
}

/** One pass over the rows. Undefined if a component has collapsed. */
export type Step<Moments, Mixture> = (moments: Moments) => Estimate<Moments, Mixture> | undefined;

/** How far a start has come. */
export interface Climb<Moments, Mixture> {
  readonly estimate: Estimate<Moments, Mixture>;
  /** Passes over the rows. */
  readonly iterations: number;
  /** What the last round of steps added to the log-likelihood. */
  readonly gain: number;
}

/** When to stop. */
export interface Limits {
  readonly leastGain: number;
  readonly maxIterations: number;
}

/** The longest leap allowed grows by this factor when it is reached, and shrinks by it when a leap fails. */
const REACH_FACTOR = 4;

/** SQUAREM's step length: the size of the first step over the size of the change between the two. */
function leapLength<Moments extends Parts<Moments>>(path: readonly Moments[]): number {
  let steps = 0;
  let bends = 0;
  for (const part of Object.keys(path[0]) as (keyof Moments)[]) {
    // Sizes count rows, and would outweigh the means and spreads.
    if (part === 'sizes') continue;
    const [a, b, c] = path.map((moments) => moments[part]);
    for (let at = 0; at < a.length; at++) {
      steps += (b[at] - a[at]) ** 2;
      bends += (c[at] - 2 * b[at] + a[at]) ** 2;
    }
  }
  return Math.sqrt(steps / bends);
}

function leap<Moments extends Parts<Moments>>(path: readonly Moments[], length: number): Moments {
  const along = (part: string) => {
    const [a, b, c] = path.map((moments) => moments[part as keyof Moments]);
    return a.map((from, at) => from + length * (2 * (b[at] - from) + length * (c[at] - 2 * b[at] + from)));
  };
  return Object.fromEntries(Object.keys(path[0]).map((part) => [part, along(part)])) as Moments;
}

/** The first estimate. Undefined if a component has collapsed. */
export function beginClimb<Moments, Mixture>(
  moments: Moments,
  step: Step<Moments, Mixture>,
): Climb<Moments, Mixture> | undefined {
  const estimate = step(moments);
  return estimate && { estimate, iterations: 1, gain: Infinity };
}

/** Climbs until a round gains too little. Undefined if a component collapses on the way. */
export function climb<Moments extends Parts<Moments>, Mixture>(
  from: Climb<Moments, Mixture>,
  step: Step<Moments, Mixture>,
  { leastGain, maxIterations }: Limits,
): Climb<Moments, Mixture> | undefined {
  let { estimate, iterations, gain } = from;
  let reach = REACH_FACTOR;
  const visit = (moments: Moments) => {
    iterations++;
    return step(moments);
  };
  while (gain > leastGain && iterations < maxIterations) {
    let best = visit(estimate.next);
    if (!best) return undefined;
    const path = [estimate.moments, best.moments, best.next];
    const length = Math.min(leapLength(path), reach);
    const hasArrived = best.logLikelihood - estimate.logLikelihood <= leastGain / REACH_FACTOR ** 2;
    if (length > 1 && !hasArrived && iterations + 2 <= maxIterations) {
      const landed = visit(leap(path, length));
      const settled = landed && visit(landed.next);
      if (settled && settled.logLikelihood >= best.logLikelihood) {
        best = settled;
        if (length === reach) reach *= REACH_FACTOR;
      } else reach = Math.max(2, length / REACH_FACTOR);
    }
    gain = best.logLikelihood - estimate.logLikelihood;
    estimate = best;
  }
  return { estimate, iterations, gain };
}

/** Starts are compared once they gain less than this per row. Only the best goes on. */
const ROUGH_TOLERANCE = 1e-4;

/** The limits of a start that has yet to prove itself, on rows that weigh `total`. */
export const roughly = ({ leastGain, maxIterations }: Limits, total: number): Limits => ({
  leastGain: Math.max(leastGain, ROUGH_TOLERANCE * total),
  maxIterations,
});

/** The options that say when EM stops. */
export const stoppingOptions = {
  maxIterations: { type: 'integer', default: 1000, min: 1, description: 'The most iterations of one start' },
  tolerance: {
    type: 'number',
    default: 1e-6,
    min: 0,
    description: 'Stop when the log-likelihood per row gains less than this',
  },
} as const;
