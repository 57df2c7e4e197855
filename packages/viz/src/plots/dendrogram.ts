import {
  type BranchSupport,
  countOf,
  formatNumber,
  formatShare,
  InputError,
  type Labels,
  type Tree,
} from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { checkList } from '../checks';
import { clipped, widestText } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import { spanning, TIP } from '../spec/encodings';
import { type ClusterPlotOptions, figure, isNarrow, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { type Group, groupClusters, groupRows } from '../summaries/groups';
import { descendantsOf, type TreeNode, type TreeTop, treeTop } from '../summaries/tree-top';

/** The options of {@link dendrogramPlot}. */
export interface DendrogramPlotOptions extends ClusterPlotOptions {
  /** Colours and boxes this many clusters. */
  k?: number;
  /** In place of `k`, a label for each row. Every branch that lies within one cluster is boxed. */
  labels?: Labels;
  /** A name for each row. */
  rowNames?: readonly string[];
  /** The most leaves to draw. By default all of up to 60 rows, and otherwise the top 40 branches. */
  maxLeaves?: number;
  /** The result of `branchSupport`. Its unbiased probabilities are written at the merges. */
  support?: Pick<BranchSupport, 'bootstrap' | 'unbiased'>;
}

const MOST_LEAVES = 500;
const LEAF_HEIGHT = 14;
const SUPPORTED_LEAF_HEIGHT = 18;
/** The support from which a branch is usually believed. */
const FIRM = 0.95;

/** A merge's bracket: a bar at its height, and an arm down to each child. */
function bracketOf({ height, children, size }: TreeNode, color: string) {
  if (children.length === 0) return [];
  const tip = `Joins ${countOf(size, 'row')} at height ${formatNumber(height, 4)}`;
  return [
    { x: height, x2: height, y: children[0].position, y2: children[1].position, color, tip },
    ...children.map((child) => ({
      x: height,
      x2: child.height,
      y: child.position,
      y2: child.position,
      color,
      tip,
    })),
  ];
}

/** A folded branch opens from the height of its last merge. */
function wedgeOf({ position: leaf, height, size }: TreeNode, color: string) {
  if (size === 1) return [];
  return [
    { leaf, color, x: height, y: leaf, y2: leaf },
    { leaf, color, x: 0, y: leaf - 0.35, y2: leaf + 0.35 },
  ];
}

/** Boxes end where the tree is cut: between the highest merge inside a cluster and the lowest above one. */
function boxesOf(branches: TreeTop['branches'], nodes: TreeNode[], groups: readonly Group[]) {
  const ceilings = branches.map(
    ({ node }) => (nodes.find(({ children }) => children.includes(node)) ?? node).height,
  );
  const cut = (Math.max(...branches.map(({ node }) => node.height)) + Math.min(...ceilings)) / 2;
  return branches.map(({ node, label }, branch) => {
    const own = descendantsOf(node).map(({ position }) => position);
    const [y, y2] = [Math.min(...own) - 0.44, Math.max(...own) + 0.44];
    const x = Math.max(node.height, Math.min(cut, ceilings[branch]));
    const { name, shortName, color } = groups[label];
    return {
      x,
      y,
      y2,
      size: node.size,
      color,
      name,
      shortName,
      tip: `${name}: ${countOf(node.size, 'row')}`,
    };
  });
}

/** A merge's support, in per cent, above the arm that leads to it. The root needs none. */
function supportOf({ merge, height, position, size }: TreeNode, support: DendrogramPlotOptions['support']) {
  if (!support || merge < 0 || merge === support.unbiased.length - 1) return [];
  const [unbiased, bootstrap] = [support.unbiased[merge], support.bootstrap[merge]];
  const tip = `A branch of ${countOf(size, 'row')}\nUnbiased: ${formatShare(unbiased)}, bootstrap: ${formatShare(bootstrap)}`;
  return {
    x: height,
    y: position,
    text: String(Math.floor(100 * unbiased + 1e-9)),
    isFirm: unbiased >= FIRM,
    tip,
  };
}

/** The tree of a hierarchical clustering, with boxes around `k` clusters. A large tree shows its top. */
export function dendrogramPlot(tree: Tree, options: DendrogramPlotOptions = {}): PlotSpec {
  const canvas = openClusterCanvas('dendrogramPlot', options, ['rowNames', 'labels', 'support'], {
    k: { type: 'integer', min: 1, max: MOST_LEAVES, description: 'The clusters to box' },
    maxLeaves: { type: 'integer', min: 2, max: MOST_LEAVES, description: 'The most leaves to draw' },
  });
  checkResult(canvas.who, tree, ['merges', 'heights'], 'the tree of a hierarchical result');
  const rows = tree.merges.length + 1;
  const { k, labels, rowNames, support, maxLeaves = rows <= 60 ? rows : 40 } = options;
  checkList(canvas.who, 'rowNames', rowNames, rows, 'row');
  checkList(canvas.who, 'labels', labels, rows, 'row');
  if (support !== undefined) {
    checkResult(canvas.who, support, ['bootstrap', 'unbiased'], 'the result of branchSupport as support');
    checkList(canvas.who, 'support.unbiased', support.unbiased, rows - 1, 'merge');
  }
  if (k && labels) throw new InputError('dendrogramPlot: got both k and labels. Pass one of them.');
  if (k && k > rows) {
    throw new InputError(
      `dendrogramPlot: k is ${k}, but the tree has ${rows} rows. Choose k from 1 to ${rows}.`,
    );
  }
  const { groups, places } = labels
    ? groupRows(canvas, labels, Infinity)
    : groupClusters(
        canvas,
        Array.from({ length: k ?? 0 }, (_, label) => ({ label, size: 0 })),
        Infinity,
      );
  const top = treeTop(tree, Math.min(rows, Math.max(maxLeaves, k ?? 1)), labels ? places : (k ?? 1));
  const branches = top.branches.filter(({ label }) => label in groups);
  const colors = new Map(
    branches.flatMap(({ node, label }) =>
      descendantsOf(node).map((below) => [below, groups[label].color] as const),
    ),
  );
  const colorOf = (node: TreeNode) => colors.get(node) ?? canvas.theme.neutral;
  const nodes = descendantsOf(top.root);
  const leaves = top.leaves.map(({ position, size, firstRow }) => {
    const name = size > 1 ? countOf(size, 'row') : String(rowNames?.[firstRow] ?? `Row ${firstRow + 1}`);
    // Cut here and not by Vega, so that the spec holds no more of a name than is printed.
    const text = clipped(name, canvas.width / 3, FONT_SIZE.label);
    return { y: position, text, tip: text };
  });
  const wedges = top.leaves.flatMap((leaf) => wedgeOf(leaf, colorOf(leaf)));
  const boxes = boxesOf(branches, nodes, groups);

  const tallest = Math.max(...nodes.map(({ height }) => height)) || 1;
  const x = spanning('x', [tallest * 1.02, 0], { title: 'Height at which branches join' });
  const yAxis = { title: 'Rows', labels: false, grid: false };
  const y = spanning('y', [leaves.length - 0.5, -0.5], yAxis);
  const color = { field: 'color', type: 'nominal', scale: null } as const;
  const limit =
    widestText(
      leaves.map(({ text }) => text),
      FONT_SIZE.label,
    ) + 4;
  const boxName = ({ name, shortName }: Pick<Group, 'name' | 'shortName'>) =>
    isNarrow(canvas) ? shortName : clipped(name, canvas.width / 4, FONT_SIZE.label);
  const beside = { type: 'text', x: 'width', align: 'left' } as const;
  return figure(
    canvas,
    {
      title: k ? `The dendrogram, cut into ${countOf(k, canvas.noun)}` : 'The dendrogram',
      notes: [
        'Rows that are alike join early, on the right.',
        support
          ? 'A number is how sure a branch is, in per cent, when the columns are resampled; from 95 it is in colour.'
          : '',
        leaves.length < rows
          ? `Shows the top ${leaves.length} branches of ${countOf(rows, 'row')}; a wedge is a folded branch.`
          : '',
      ],
      description: [`A tree of ${countOf(rows, 'row')}.`, ...boxes.map(({ tip }) => `${tip}.`)].join(' '),
    },
    {
      height: Math.max(60, (support ? SUPPORTED_LEAF_HEIGHT : LEAF_HEIGHT) * leaves.length),
      layer: [
        {
          data: { values: boxes },
          mark: { type: 'rect', fillOpacity: 0.1, strokeOpacity: 0.7, cornerRadius: 2, x2Offset: limit + 8 },
          encoding: { x, x2: { datum: 0 }, y, y2: { field: 'y2' }, fill: color, stroke: color, ...TIP },
        },
        {
          data: { values: wedges },
          mark: { type: 'area', orient: 'vertical', opacity: 0.6, aria: false },
          encoding: { x, y, y2: { field: 'y2' }, color, detail: { field: 'leaf' } },
        },
        {
          data: { values: nodes.flatMap((node) => bracketOf(node, colorOf(node))) },
          mark: { type: 'rule', strokeWidth: 1.5, strokeCap: 'round' },
          encoding: { x, y, x2: { field: 'x2' }, y2: { field: 'y2' }, color, ...TIP },
        },
        {
          data: { values: leaves },
          mark: { ...beside, dx: 5 },
          encoding: { y, text: { field: 'text' }, ...TIP },
        },
        {
          data: { values: boxes.map((box) => ({ y: (box.y + box.y2) / 2, text: boxName(box) })) },
          mark: { ...beside, dx: limit + 14, fontWeight: 'bold', aria: false },
          encoding: { y, text: { field: 'text' } },
        },
        {
          data: { values: nodes.flatMap((node) => supportOf(node, support)) },
          mark: { type: 'text', align: 'right', dx: -2, dy: -5, fontSize: 9 },
          encoding: {
            x,
            y,
            text: { field: 'text' },
            fill: {
              condition: { test: 'datum.isFirm', value: canvas.theme.accent },
              value: canvas.theme.muted,
            },
            ...TIP,
          },
        },
      ],
    },
  );
}
