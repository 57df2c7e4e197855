import { createRandom } from '@clusterlens/core';
import { describe, expect, it } from 'vitest';
import { cutOf, meanConductance } from '../src/consensus/cuts';
import { adjacencyOf, pathLengths } from '../src/search/boundaries/adjacency';

describe('on the path 0 –2– 1 –1– 2 –4– 3, cut in the middle', () => {
  const graph = {
    size: 4,
    starts: Int32Array.of(0, 1, 3, 5, 6),
    indices: Int32Array.of(1, 0, 2, 1, 3, 2),
    weights: Float32Array.of(2, 2, 1, 1, 4, 4),
  };
  const halves = { labels: Int32Array.of(0, 0, 1, 1), k: 2 };

  it('a seventh of the weight is cut', () => expect(cutOf(graph, halves)).toBeCloseTo(1 / 7, 12));

  it('the conductance is the normalised cut', () =>
    expect(meanConductance(graph, halves)).toBeCloseTo(1 / 5 + 1 / 9, 12));
});

it.each([1, 2, 3])('finds the paths within clusters that Bellman and Ford find, seed %i', (seed) => {
  const [random, rows] = [createRandom(seed), 40];
  const edges = Array.from({ length: 120 }, () => ({
    from: random.integer(rows),
    to: random.integer(rows),
    length: random.next(),
  }));
  const labels = Int32Array.from({ length: rows }, () => random.integer(2));
  const crossings = edges.filter(({ from, to }) => labels[from] !== labels[to]).slice(0, 3);

  const expected = new Float64Array(rows).fill(Infinity);
  for (const { from, to, length } of crossings) {
    for (const end of [from, to]) expected[end] = Math.min(expected[end], length / 2);
  }
  for (let round = 0; round < rows; round++) {
    for (const { from, to, length } of edges.filter((edge) => labels[edge.from] === labels[edge.to])) {
      expected[to] = Math.min(expected[to], expected[from] + length);
      expected[from] = Math.min(expected[from], expected[to] + length);
    }
  }
  expect(pathLengths(adjacencyOf(rows, edges.slice(0, 30), edges.slice(30)), labels, crossings)).toEqual(
    expected,
  );
});
