import { fuzzyUnionGraph, neighbourGraph, sharedNeighbourGraph } from '@clusterlens/core-linalg';
import { describe, expect, it } from 'vitest';
import { blobs } from '#fixtures';

function dense({ size, starts, indices, weights }) {
  const matrix = Array.from({ length: size }, () => new Array(size).fill(0));
  for (let i = 0; i < size; i++) {
    for (let at = starts[i]; at < starts[i + 1]; at++) matrix[i][indices[at]] += weights[at];
  }
  return matrix;
}

describe('fuzzyUnionGraph', () => {
  it('matches fuzzy_simplicial_set of umap-learn 0.5.12, with n_neighbors = 4', () => {
    const graph = neighbourGraph([[0], [1], [3], [7], [8.5], [20]], { neighbours: 3 });
    const expected = [
      [0, 1, 0.87866, 0.31767, 0, 0],
      [1, 0, 1, 0.54663, 0.43016, 0],
      [0.87866, 1, 0, 0.75314, 0.56984, 0.28793],
      [0.31767, 0.54663, 0.75314, 0, 1, 0.71208],
      [0, 0.43016, 0.56984, 1, 0, 1],
      [0, 0, 0.28793, 0.71208, 1, 0],
    ];
    expect(dense(fuzzyUnionGraph(graph))).toEqual(
      expected.map((row) => row.map((x) => expect.closeTo(x, 4))),
    );
  });

  it('keeps every weight from 0 to 1 among copies and ties', () => {
    const data = Array.from({ length: 60 }, (_, i) => [i % 3 ? i % 7 : 0]);
    const { weights } = fuzzyUnionGraph(neighbourGraph(data));
    expect(weights.every((weight) => weight >= 0 && weight <= 1)).toBe(true);
  });
});

describe('sharedNeighbourGraph', () => {
  it('weighs each link by the Jaccard index of the two neighbourhoods', () => {
    const graph = neighbourGraph(blobs({ seed: 1 }).data, { neighbours: 5 });
    const near = Array.from({ length: graph.size }, (_, i) => [i, ...graph.rows.slice(5 * i, 5 * i + 5)]);
    const expected = near.map((a, i) =>
      near.map((b, j) => {
        if (i === j || !(a.includes(j) || b.includes(i))) return 0;
        return Math.fround(a.filter((row) => b.includes(row)).length / new Set([...a, ...b]).size);
      }),
    );
    expect(dense(sharedNeighbourGraph(graph))).toEqual(expected);
  });
});
