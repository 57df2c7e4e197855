import type { Points } from '@clusterlens/core';
import { distancesKernels } from '../generated/distances';
import { withWorkspace } from '../wasm/workspace';
import { pack } from './panels';

/** The measures of assembly/lib/panel.ts. Cosine and correlation are measured on their `euclideanForm`. */
export const MEASURES = {
  squaredEuclidean: 0,
  euclidean: 1,
  cosine: 2,
  correlation: 2,
  manhattan: 3,
  chebyshev: 4,
  gower: 5,
  hamming: 6,
};

/** Whether a kernel's measure is a function of the squared Euclidean distance. */
export const isEuclideanMeasure = (measure: number): boolean => measure <= MEASURES.cosine;

/** Two rows as one set. */
export const pairOf = (a: Float64Array, b: Float64Array): Points => ({
  data: Float64Array.from([...a, ...b]),
  rows: 2,
  columns: a.length,
});

/** A kernel's measure between the two rows of `pair`. */
export const measurePair = (measure: number, pair: Points): number =>
  withWorkspace('distance', (space) => {
    const panel = pack(space, pair).byteOffset;
    const out = space.f64(8);
    distancesKernels().toRows(0, 2, 0, measure, pair.columns, panel, 0, 1, panel, out.byteOffset, 8);
    return out[1];
  });
