import { copheneticCorrelation, cutTree, hierarchical } from '@clusterlens/algorithms';
import { clusterSizes, encodeLabels, TooLargeError } from '@clusterlens/core';
import { pairwiseDistances, precomputed } from '@clusterlens/core-linalg';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blobs, euclidean, expectClose, pitfall, reference, rowsOf } from '#fixtures';

const linkages = hierarchical.options.linkage.choices;

/** Genie by its definition, over all pairs of rows at every step. */
function plainGenie(data, k, threshold) {
  let labels = data.map((_, i) => i);
  const spanning = [];
  const pairs = data
    .flatMap((a, i) => data.slice(0, i).map((b, j) => [euclidean(a, b), i, j]))
    .sort((a, b) => a[0] - b[0]);
  const join = (i, j) => labels.map((label) => (label === labels[i] ? labels[j] : label));
  for (const [, i, j] of pairs) {
    if (labels[i] !== labels[j]) spanning.push([i, j]);
    labels = join(i, j);
  }
  labels = data.map((_, i) => i);
  while (new Set(labels).size > k) {
    const sizeOf = (label) => labels.filter((other) => other === label).length;
    const sizes = [...new Set(labels)].map(sizeOf);
    const gini =
      sizes.flatMap((a) => sizes.map((b) => Math.abs(a - b) / 2)).reduce((a, b) => a + b) /
      ((sizes.length - 1) * data.length);
    const isAllowed = (edge) =>
      gini <= threshold || edge.some((row) => sizeOf(labels[row]) === Math.min(...sizes));
    labels = join(...spanning.find((edge) => labels[edge[0]] !== labels[edge[1]] && isAllowed(edge)));
  }
  return encodeLabels(labels).labels;
}

describe('hierarchical', () => {
  it.each(reference('hierarchical').cases)("is R's $method under $metric on $data", (expected) => {
    const { method: linkage, metric: distance, stable } = expected;
    const data = rowsOf(expected);
    const { tree } = hierarchical(data, { linkage, distance });
    expect(tree.merges).toHaveLength(data.length - 1);
    if (stable.heights) expectClose(tree.heights, expected.heights);
    if (stable.cophenetic) expectClose(copheneticCorrelation(data, tree, { distance }), expected.cophenetic);
    for (const k of stable.k) expect([...cutTree(tree, { k })]).toEqual(expected.labels[k]);
  });

  it.each(linkages)(
    'builds the same %s tree from narrow and wide coordinates, a matrix and a function',
    (linkage) => {
      const { data } = blobs({ rows: 230, columns: 5, separation: 1 });
      const { tree } = hierarchical(data, { linkage });
      for (const other of [
        hierarchical(precomputed(pairwiseDistances(data)), { linkage }),
        hierarchical(data, { linkage, distance: euclidean }),
        hierarchical(
          data.map((row) => [...row, ...Array(100).fill(0)]),
          { linkage },
        ),
      ]) {
        expect(other.tree.merges).toEqual(tree.merges);
        expectClose(other.tree.heights, tree.heights);
      }
    },
  );

  it.each(linkages)('handles one row, equal rows and a far origin under %s', (linkage) => {
    expect(hierarchical([[1]], { k: 1, linkage }).tree).toEqual({ merges: [], heights: [], order: [0] });
    expect(hierarchical(Array(40).fill([3, 3]), { k: 3, linkage }).k).toBe(3);
    const near = [0, 1, 4, 9, 20, 22, 47].map((x) => [x]);
    expect(
      hierarchical(
        near.map(([x]) => [x + 1.7e12]),
        { linkage },
      ).tree,
    ).toEqual(hierarchical(near, { linkage }).tree);
  });

  it('tells the two Ward methods apart', () => {
    const { input, expected } = pitfall('ward-variants');
    for (const linkage in expected)
      expectClose(hierarchical(input.X, { linkage }).tree.heights, expected[linkage]);
  });

  it('cuts a tree whose heights go down by k, and refuses to by height', () => {
    const { input, expected } = pitfall('centroid-inversion');
    const { tree } = hierarchical(input.X, { linkage: 'centroid' });
    expectClose(tree.heights, expected.heights);
    expect([2, 3].map((k) => [...cutTree(tree, { k })])).toEqual([expected.k2, expected.k3]);
    expect(() => cutTree(tree, { height: 1.9 })).toThrow(/Pass \{ k \}/);
  });

  it("cuts at a height, and orders leaves as R's hclust does", () => {
    const { tree } = hierarchical([[0], [9], [1], [20], [4]], { linkage: 'single' });
    expect([0.5, 3, 100].map((height) => [...cutTree(tree, { height })])).toEqual([
      [0, 1, 2, 3, 4],
      [0, 1, 0, 2, 0],
      [0, 0, 0, 0, 0],
    ]);
    expect(tree.order).toEqual([3, 1, 4, 0, 2]);
  });

  it('builds, cuts, orders and serialises a chain 20,000 deep', () => {
    const { input, expected } = pitfall('deep-dendrogram');
    const { tree, labels } = hierarchical(
      Array.from({ length: input.n }, (_, i) => [(i * (i + 1)) / 2]),
      { k: 2, linkage: 'single' },
    );
    expect(tree.heights.every((height, step) => height === step + 1)).toBe(true);
    expect(clusterSizes(labels, 2)).toEqual(expected.sizesAtK2);
    expect(new Set(JSON.parse(JSON.stringify(tree)).order).size).toBe(input.n);
  });

  it('follows the definition of Genie', () => {
    const check = (seed, k, giniThreshold) => {
      const { data } = blobs({ rows: 40, separation: 2, seed });
      expect(hierarchical(data, { k, linkage: 'genie', giniThreshold }).labels).toEqual(
        plainGenie(data, k, giniThreshold),
      );
    };
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 2, max: 9 }), fc.constantFrom(0, 0.1, 0.3, 0.5, 1), check),
      { seed: 1, numRuns: 30 },
    );
  });

  it('gives a new row the cluster of its nearest row', () => {
    expect([...hierarchical([[0], [1], [10], [11]], { k: 2 }).predict([[12], [4]])]).toEqual([1, 0]);
  });

  it('refuses average linkage on 200,000 rows, naming the size and what would work', () => {
    const fit = () =>
      hierarchical({ data: new Float64Array(200_000), rows: 200_000, columns: 1 }, { linkage: 'average' });
    expect(fit).toThrow(TooLargeError);
    expect(fit).toThrow(/160 GB.*ward\.D2/);
  });
});
