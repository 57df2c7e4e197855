import { leiden, leidenPartitions } from '@clusterlens/algorithms';
import { InputError } from '@clusterlens/core';
import { DisjointSets, neighbourGraph } from '@clusterlens/core-linalg';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blobs } from '#fixtures';

/** Zachary's karate club (1977). */
const KARATE = `0-1 0-2 0-3 0-4 0-5 0-6 0-7 0-8 0-10 0-11 0-12 0-13 0-17 0-19 0-21 0-31 1-2 1-3 1-7 1-13 1-17 1-19
1-21 1-30 2-3 2-7 2-27 2-28 2-32 2-9 2-8 2-13 3-7 3-12 3-13 4-6 4-10 5-6 5-10 5-16 6-16 8-30 8-32
8-33 9-33 13-33 14-32 14-33 15-32 15-33 18-32 18-33 19-33 20-32 20-33 22-32 22-33 23-25 23-27 23-32
23-33 23-29 24-25 24-27 24-31 25-31 26-29 26-33 27-33 28-31 28-33 29-32 29-33 30-32 30-33 31-32
31-33 32-33`;

function graphOf(size, edges) {
  const lists = Array.from({ length: size }, () => []);
  for (const [a, b, weight = 1] of edges) {
    lists[a].push([b, weight]);
    lists[b].push([a, weight]);
  }
  let end = 0;
  return {
    size,
    starts: Int32Array.from([[], ...lists], (list) => (end += list.length)),
    indices: Int32Array.from(lists.flat(), ([other]) => other),
    weights: Float32Array.from(lists.flat(), ([, weight]) => weight),
  };
}

function plainModularity(edges, labels, resolution) {
  const degrees = new Array(labels.length).fill(0);
  let [inside, total] = [0, 0];
  for (const [a, b, weight] of edges) {
    degrees[labels[a]] += weight;
    degrees[labels[b]] += weight;
    total += 2 * weight;
    if (labels[a] === labels[b]) inside += 2 * weight;
  }
  return (
    total && inside / total - resolution * degrees.reduce((sum, degree) => sum + (degree / total) ** 2, 0)
  );
}

describe('leidenPartitions', () => {
  it('reaches the highest modularity of the karate club, 0.4198 (Brandes et al. 2008)', () => {
    const edges = KARATE.split(/\s/).map((edge) => edge.split('-').map(Number));
    const [{ k, modularity }] = leidenPartitions(graphOf(34, edges));
    expect(k).toBe(4);
    expect(modularity).toBeCloseTo(0.4198, 4);
  });

  it('gives connected communities and their true modularity at every resolution', () => {
    const edge = fc.tuple(fc.nat(39), fc.nat(39), fc.nat(5)).filter(([a, b]) => a !== b);
    const resolutions = [1, 0.01, 5, 0.4, 100];
    fc.assert(
      fc.property(fc.array(edge, { maxLength: 150, size: 'max' }), fc.nat(), (edges, seed) => {
        const ladder = leidenPartitions(graphOf(40, edges), { resolutions, seed });
        for (const [rung, { labels, k, modularity }] of ladder.entries()) {
          expect(modularity).toBeCloseTo(plainModularity(edges, labels, resolutions[rung]), 9);
          const sets = new DisjointSets(40);
          const joins = edges.filter(
            ([a, b, weight]) => weight && labels[a] === labels[b] && sets.union(a, b),
          );
          expect(40 - joins.length).toBe(k);
        }
      }),
      { seed: 1 },
    );
  });

  it('climbs from the groups to their parts', () => {
    const { data, labels } = blobs({ rows: 600, separation: 30 });
    const ladder = leidenPartitions(neighbourGraph(data), { resolutions: [0.05, 1, 4] });
    expect(ladder[0].labels).toEqual(labels);
    expect(ladder[1].k).toBeGreaterThan(3);
    expect(ladder[2].k).toBeGreaterThan(ladder[1].k);
  });

  it('refuses what is no graph or no resolution', () => {
    const graph = graphOf(2, [[0, 1]]);
    expect(() => leidenPartitions(graph, { resolutions: [0] })).toThrow(/resolution/);
    expect(() => leidenPartitions(graphOf(2, [[0, 1, -1]]))).toThrow(InputError);
    expect(() => leidenPartitions([[1, 2]])).toThrow(InputError);
  });
});

describe('leiden', () => {
  it('finds wide groups, and assigns fitted and new rows to them', () => {
    const { data, labels } = blobs({ rows: 500, columns: 40, k: 5, separation: 2 });
    const fit = leiden(data.slice(0, 400), { distance: 'cosine' });
    expect(fit.labels).toEqual(labels.slice(0, 400));
    expect(fit.predict(data)).toEqual(labels);
  });

  it('does not make a cluster of each value of rounded data', () => {
    const { data, labels } = blobs({ rows: 3000, separation: 30 });
    expect(
      leiden(
        data.map((row) => row.map(Math.round)),
        { resolution: 0.5 },
      ).labels,
    ).toEqual(labels);
  });

  it('never parts equal rows', () => {
    const data = Array.from({ length: 200 }, (_, row) => [row % 2]);
    expect([...leiden(data, { resolution: 10 }).labels]).toEqual(data.flat());
  });
});
