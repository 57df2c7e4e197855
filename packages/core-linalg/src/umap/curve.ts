/** In a map, two rows at distance d are alike by 1 / (1 + a·d²ᵇ). */
export interface Curve {
  readonly a: number;
  readonly b: number;
}

/** The curve is fitted at this many distances, evenly from 0 to `REACH`. */
const SAMPLES = 300;
const REACH = 3;
const STEPS = 20;

/** The curve nearest, by least squares, to 1 up to `minDistance` and exponential decay beyond. Gauss–Newton in ln a and b. */
export function curveFor(minDistance: number): Curve {
  let [logA, b] = [0, 1];
  for (let step = 0; step < STEPS; step++) {
    let [aa, ab, bb, aError, bError] = [0, 0, 0, 0, 0];
    for (let i = 1; i < SAMPLES; i++) {
      const distance = (REACH * i) / (SAMPLES - 1);
      const logSquare = 2 * Math.log(distance);
      const value = 1 / (1 + Math.exp(logA + b * logSquare));
      const error = Math.min(1, Math.exp(minDistance - distance)) - value;
      const slope = value * (value - 1);
      aa += slope * slope;
      ab += slope * slope * logSquare;
      bb += slope * slope * logSquare * logSquare;
      aError += slope * error;
      bError += slope * logSquare * error;
    }
    const determinant = aa * bb - ab * ab;
    logA += (bb * aError - ab * bError) / determinant;
    b += (aa * bError - ab * aError) / determinant;
  }
  return { a: Math.exp(logA), b };
}
