import { checkK, checkOptions, encodeLabels, InputError, indicesBelow, type Tree } from '@clusterlens/core';
import { DisjointSets } from '@clusterlens/core-linalg';

/** The n − 1 merges in order, each named by any row of either cluster. */
export interface Joins {
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly lengths: Float64Array;
}

/** As in R: a single row stands left of a cluster, and an earlier cluster left of a later one. */
function leafOrder(merges: Tree['merges']): number[] {
  const rows = merges.length + 1;
  const order: number[] = [];
  const stack = [2 * rows - 2];
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    if (node < rows) order.push(node);
    else stack.push(merges[node - rows][1], merges[node - rows][0]);
  }
  return order;
}

/** The tree that the joins describe. */
export function treeOf({ from, to, lengths }: Joins): Tree {
  const rows = from.length + 1;
  const sets = new DisjointSets(rows);
  const nodes = indicesBelow(rows);
  const merges = Array.from(from, (row, step): [number, number] => {
    const [a, b] = [nodes[sets.find(row)], nodes[sets.find(to[step])]];
    sets.union(row, to[step]);
    nodes[sets.find(row)] = rows + step;
    return a < b ? [a, b] : [b, a];
  });
  return { merges, heights: Array.from(lengths), order: leafOrder(merges) };
}

function mergesUpTo({ heights }: Tree, height: number): number {
  const inversion = heights.findIndex((value, step) => value < heights[step - 1]);
  if (inversion >= 0) {
    throw new InputError(
      `cutTree: merge ${inversion} is lower than the one before, so a height does not say where to cut. Pass { k }.`,
    );
  }
  return heights.findLastIndex((value) => value <= height) + 1;
}

const cutOptions = {
  k: { type: 'integer', min: 1, description: 'The number of clusters' },
  height: { type: 'number', min: 0, description: 'Keep the merges up to and including this height' },
} as const;

/**
 * The labels after the first n − k merges, or after all merges up to a height.
 * @param tree The `tree` of a hierarchical fit.
 * @param cut The number of clusters, or the height to cut at.
 * @example
 * const labels = cutTree(hierarchical(data).tree, { k: 4 });
 */
export function cutTree(tree: Tree, cut: { k: number } | { height: number }): Int32Array {
  const { k, height } = checkOptions('cutTree', cutOptions, cut);
  if (!Array.isArray(tree?.merges))
    throw new InputError('cutTree: got no tree. Pass the `tree` of a hierarchical result.');
  if ((k === undefined) === (height === undefined))
    throw new InputError('cutTree: pass either { k } or { height }.');
  const rows = tree.merges.length + 1;
  checkK('cutTree', k ?? 1, rows);
  const steps = k === undefined ? mergesUpTo(tree, height as number) : rows - k;
  const tops = indicesBelow(rows + steps);
  for (let step = steps - 1; step >= 0; step--) {
    const merge = tree.merges[step];
    tops[merge[0]] = tops[merge[1]] = tops[rows + step];
  }
  return encodeLabels(tops.subarray(0, rows)).labels;
}
