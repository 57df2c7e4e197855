import type { Points } from '@clusterlens/core';
import { packedAt } from '../distances/panels';
import { eigenKernels } from '../generated/eigen';
import { inParallel } from '../threads/in-parallel';
import { padded, type Workspace, withWorkspace } from '../wasm/workspace';
import { scaleFor } from './centered';

/** Eigenvalues, the largest first, and their unit eigenvectors. */
export interface Eigen {
  values: number[];
  /** One per row. */
  vectors: Points;
}

/** An eigenvalue takes two or three steps. The limit only guards against a cycle in the rounding. */
const MOST_STEPS = 100;

/** Reduces the matrix to its diagonal and the entries beside that, and leaves the reflections in its rows. */
function tridiagonalize(space: Workspace, matrix: Float64Array, size: number) {
  const [diagonal, beside] = [space.f64(size), space.f64(size)];
  const updates = [space.f64(size).byteOffset, space.f64(size).byteOffset];
  for (let i = size - 1; i >= 0; i--) {
    const [pending, next] = [updates[i % 2], updates[1 - (i % 2)]];
    eigenKernels().reduceRow(
      matrix.byteOffset,
      size,
      i,
      diagonal.byteOffset,
      beside.byteOffset,
      pending,
      next,
    );
  }
  return { diagonal, beside };
}

/** Turns the diagonal into the eigenvalues, and returns the record of the rotations. */
function diagonalize(space: Workspace, diagonal: Float64Array, beside: Float64Array): Float64Array {
  const size = diagonal.length;
  let record = space.reserve(Float64Array, 3 * size * size);
  let length = 0;
  for (let first = 0; first < size; first++) {
    for (let step = 0, added = 1; added > 0 && step < MOST_STEPS; step++) {
      if (length + 2 * size > record.length) {
        const full = record;
        record = space.reserve(Float64Array, 2 * full.length);
        record.set(full);
      }
      const end = record.byteOffset + 8 * length;
      added = eigenKernels().rotateBlock(diagonal.byteOffset, beside.byteOffset, size, first, end);
      length += added;
    }
  }
  return record.subarray(0, length);
}

/** The `count` largest eigenvalues of a symmetric matrix, with their vectors. O(n³) once, and O(n²) a vector. */
export function symmetricEigen({ data: entries, rows: size }: Points, count: number): Eigen {
  return withWorkspace('eigenvectors', (space) => {
    // The decomposition squares the entries, so they are brought near 1 first.
    let largest = 0;
    for (let at = 0; at < entries.length; at++) largest = Math.max(largest, Math.abs(entries[at]));
    const scale = scaleFor(Math.max(largest, 1e-300));
    const matrix = space.reserve(Float64Array, entries.length);
    for (let at = 0; at < entries.length; at++) matrix[at] = entries[at] * scale;

    const { diagonal, beside } = tridiagonalize(space, matrix, size);
    const { byteOffset: start, byteLength } = diagonalize(space, diagonal, beside);
    const order = [...diagonal.keys()].sort((a, b) => diagonal[b] - diagonal[a]).slice(0, count);
    const rows = order.length;
    const panels = space.f64(padded(rows, 8) * size);
    for (const [row, place] of order.entries()) panels[packedAt(row, size) + 8 * place] = 1;
    const split = { count: rows, grain: 8, work: 2 * rows * size * size };
    inParallel(eigenKernels().replayRotations, split, panels.byteOffset, size, start, start + byteLength);
    inParallel(eigenKernels().replayReflections, split, panels.byteOffset, size, matrix.byteOffset);

    const data = new Float64Array(rows * size);
    for (let row = 0; row < rows; row++)
      for (let j = 0, at = packedAt(row, size); j < size; j++, at += 8) data[row * size + j] = panels[at];
    return { values: order.map((place) => diagonal[place] / scale), vectors: { data, rows, columns: size } };
  });
}
