import type { Tree } from '@clusterlens/core';

/**
 * Gives a function that lists the merges of `tree` whose rows are exactly a branch of another tree, in O(rows).
 * In the order of `tree`'s leaves each of its branches is an interval, so ends and size identify it (Day 1985).
 */
export function branchFinder(tree: Tree): (other: Tree) => number[] {
  const rows = tree.order.length;
  const [first, last, sizes] = [0, 0, 1].map((value) => new Int32Array(2 * rows - 1).fill(value));
  for (const [place, row] of tree.order.entries()) first[row] = last[row] = place;
  const intervalsOf = ({ merges }: Tree) =>
    merges.map(([a, b], merge) => {
      const node = rows + merge;
      first[node] = Math.min(first[a], first[b]);
      last[node] = Math.max(last[a], last[b]);
      sizes[node] = sizes[a] + sizes[b];
      return last[node] - first[node] + 1 === sizes[node] ? first[node] * rows + last[node] : -1;
    });
  const mergeOf = new Map(intervalsOf(tree).map((interval, merge) => [interval, merge]));
  return (other) =>
    intervalsOf(other)
      .map((interval) => mergeOf.get(interval))
      .filter((merge) => merge !== undefined);
}
