import { kmeans } from '@clusterlens/algorithms';
import type { Points, Runner } from '@clusterlens/core';
import { fitAll, isFit } from '../fit';
import { validityIndices } from './panel/kmeans-sweep';

/** Weighing boundaries takes time in proportion to the clusters, so most searches stop here. */
export const USUAL_REACH = 20;
const PROBES = [8, 14, USUAL_REACH, 28, 38, 52, 70, 95, 130, 175];
const ROWS_PER_CLUSTER = 8;
/** Rows without groups reach a simplified silhouette of 0.55 in a plane, and less by this power of the columns. */
const CLEAR = { silhouette: 0.62, power: -0.25, lead: 0.05 };
const SPARE = 1.4;

/** The most clusters to look for: more than usual where k-means shows that many round ones are better. */
export async function reachFor(points: Points, kMax: number, runner: Runner): Promise<number> {
  const ks = PROBES.filter((k) => k <= Math.min(SPARE * kMax, points.rows / ROWS_PER_CLUSTER));
  if (!ks.some((k) => k > USUAL_REACH)) return Math.min(USUAL_REACH, kMax);
  const algorithm = kmeans.with({ nStart: 1, refine: false, maxIterations: 10 });
  const [fits] = await fitAll(runner, points, [{ algorithm, ks }]);
  const silhouettes = fits.map((fit) => (isFit(fit) ? validityIndices(points, fit.labels).silhouette : 0));
  const best = Math.max(...silhouettes);
  const coarse = Math.max(...silhouettes.slice(0, PROBES.indexOf(USUAL_REACH)));
  const isClear =
    best >= CLEAR.silhouette * (points.columns / 2) ** CLEAR.power && best > coarse + CLEAR.lead;
  return Math.min(kMax, isClear ? Math.ceil(SPARE * ks[silhouettes.indexOf(best)]) : USUAL_REACH);
}
