import { hdbscan, hierarchical } from '@clusterlens/algorithms';
import { describe, expect, it } from 'vitest';
import { blobs } from '#fixtures';

describe('on the neighbour graph', () => {
  const { data, labels } = blobs({ rows: 600, columns: 30, k: 6, separation: 3 });
  const singles = { data: Float32Array.from(data.flat()), rows: 600, columns: 30 };

  it.each([
    ['HDBSCAN', hdbscan.with({ minClusterSize: 20 })],
    ['single linkage', hierarchical.with({ linkage: 'single', k: 6 })],
    ['Genie', hierarchical.with({ linkage: 'genie', k: 6 })],
  ])('%s finds groups that share no neighbour, in float32 too', (_, algorithm) => {
    const fit = algorithm(singles, { neighbours: 10 });
    expect(fit.labels).toEqual(labels);
    expect(fit.predict(data)).toEqual(labels);
    expect(algorithm(singles).labels).toEqual(labels);
  });

  it('is exact where every row is a neighbour', () => {
    const few = data.slice(0, 40);
    expect(hdbscan(few, { neighbours: 50 })).toEqual(hdbscan(few));
    expect(hierarchical([[1]], { linkage: 'single', neighbours: 5 }).k).toBe(1);
  });

  it('is refused for a linkage that needs all distances', () => {
    expect(() => hierarchical(data, { linkage: 'average', neighbours: 10 })).toThrow(/single or genie/);
  });
});
