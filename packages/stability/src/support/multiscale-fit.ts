import { sumOf } from '@clusterlens/core';
import { normalDensity, normalProbability, normalQuantile } from './normal';

/** A share nearer than this to none or all says too little about its z-value. */
const EDGE = 0.001;
const FEWEST_SCALES = 3;

/**
 * The probabilities of one branch, from the `shares` of `resamples` that had it at each of the `scales` (Shimodaira 2004).
 * With z = −Φ⁻¹(share), weighted least squares fits z = v √scale + c / √scale, where v is the signed distance to the
 * edge of the hypothesis and c its curvature. The unbiased probability is Φ(c − v), and the bootstrap one Φ(−c − v).
 */
export function multiscaleFit(shares: readonly number[], scales: readonly number[], resamples: number) {
  const usable = shares.flatMap((share, at) => {
    if (share <= EDGE || share >= 1 - EDGE) return [];
    const z = -normalQuantile(share);
    return {
      z,
      root: Math.sqrt(scales[at]),
      weight: (resamples * normalDensity(z) ** 2) / (share * (1 - share)),
    };
  });
  if (usable.length < FEWEST_SCALES) {
    const certain = Number(sumOf(shares) >= shares.length / 2);
    return { bootstrap: certain, unbiased: certain, standardError: 0 };
  }
  const total = (term: (z: number, root: number) => number) =>
    sumOf(usable.map(({ z, root, weight }) => weight * term(z, root)));
  const [vv, vc, cc] = [total((_, root) => root ** 2), total(() => 1), total((_, root) => root ** -2)];
  const [vz, cz] = [total((z, root) => z * root), total((z, root) => z / root)];
  const determinant = vv * cc - vc ** 2;
  const [v, c] = [(cc * vz - vc * cz) / determinant, (vv * cz - vc * vz) / determinant];
  return {
    bootstrap: normalProbability(-c - v),
    unbiased: normalProbability(c - v),
    standardError: normalDensity(c - v) * Math.sqrt((vv + cc + 2 * vc) / determinant),
  };
}
