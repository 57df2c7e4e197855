import { indicesBelow, type Tree } from '@clusterlens/core';

/** A merge, a row, or a whole branch drawn as one leaf. */
export interface TreeNode {
  /** Leaves are at 0, 1, 2, …; a merge is midway between its children. */
  readonly position: number;
  readonly height: number;
  readonly size: number;
  /** Its place in the tree's `merges`; negative for a row. */
  readonly merge: number;
  /** How many rows lie to its left. */
  readonly start: number;
  /** The first row below it. */
  readonly firstRow: number;
  readonly children: readonly TreeNode[];
}

/** The top of a tree: what is left to see when all but the last merges are folded into leaves. */
export interface TreeTop {
  readonly root: TreeNode;
  readonly leaves: TreeNode[];
  /** The largest branches that lie within one cluster. */
  readonly branches: { readonly node: TreeNode; readonly label: number }[];
}

/**
 * Lays out the top `leafCount` branches of a tree. Recursion goes only as deep as that top.
 * `clusters` is a label for each row, or a k: those clusters are numbered by first row, as `cutTree` does.
 */
export function treeTop(
  { merges, heights }: Tree,
  leafCount: number,
  clusters: number | ArrayLike<number>,
): TreeTop {
  const rows = merges.length + 1;
  const nodes = 2 * rows - 1;
  const sizes = new Int32Array(nodes).fill(1);
  const firstRows = indicesBelow(nodes);
  const isAmongLast = (count: number, node: number) => node >= nodes - count;
  const mixed = new Uint8Array(nodes);
  merges.forEach(([left, right], merge) => {
    sizes[rows + merge] = sizes[left] + sizes[right];
    firstRows[rows + merge] = Math.min(firstRows[left], firstRows[right]);
    const joinsClusters =
      typeof clusters === 'number'
        ? isAmongLast(clusters - 1, rows + merge)
        : clusters[firstRows[left]] !== clusters[firstRows[right]];
    mixed[rows + merge] = mixed[left] | mixed[right] | Number(joinsClusters);
  });

  const leaves: TreeNode[] = [];
  const pure: TreeNode[] = [];
  let passed = 0;
  const visit = (node: number, isParentMixed: boolean): TreeNode => {
    const isMixed = mixed[node] === 1;
    const start = passed;
    const children = isAmongLast(leafCount - 1, node)
      ? merges[node - rows].map((child) => visit(child, isMixed))
      : [];
    const laidOut = {
      position: children.length > 0 ? (children[0].position + children[1].position) / 2 : leaves.length,
      height: node < rows ? 0 : heights[node - rows],
      size: sizes[node],
      merge: node - rows,
      start,
      firstRow: firstRows[node],
      children,
    };
    passed = start + sizes[node];
    if (children.length === 0) leaves.push(laidOut);
    if (isParentMixed && !isMixed) pure.push(laidOut);
    return laidOut;
  };
  const root = visit(nodes - 1, true);
  const branches = pure
    .sort((a, b) => a.firstRow - b.firstRow)
    .map((node, rank) => ({ node, label: typeof clusters === 'number' ? rank : clusters[node.firstRow] }));
  return { root, leaves, branches };
}

/** A node and every node below it. */
export const descendantsOf = (node: TreeNode): TreeNode[] => [node, ...node.children.flatMap(descendantsOf)];
