/** The standard normal density. */
export const normalDensity = (z: number): number => Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI);

/** Φ(z) = ½ + φ(z) (z + z³/3 + z⁵/(3·5) + …), to within 1e-15. */
export function normalProbability(z: number): number {
  if (Math.abs(z) > 8) return Number(z > 0);
  let sum = 0;
  for (let term = z, odd = 3; sum + term !== sum; term *= z ** 2 / odd, odd += 2) sum += term;
  return Math.max(0, Math.min(1, 0.5 + normalDensity(z) * sum));
}

/** Φ⁻¹(p) for p from 1e-6 to 1 − 1e-6, by Newton's method, which from 0 never overshoots. */
export function normalQuantile(p: number): number {
  let z = 0;
  for (let step = 1; Math.abs(step) > 1e-9; z += step) step = (p - normalProbability(z)) / normalDensity(z);
  return z;
}
