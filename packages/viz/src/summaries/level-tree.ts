import { indicesBelow } from '@clusterlens/core';
import type { Grouping } from './groups';

/** A cluster of one level. */
export interface LevelNode {
  readonly level: number;
  readonly group: number;
  /** How many of its rows come from each cluster of the level before. */
  readonly sources: Int32Array;
  /** The clusters of the next level that take most of their rows from it. */
  readonly children: LevelNode[];
  /** Leaves are at 0, 1, 2, …; any other node is midway between its children. */
  position: number;
}

/** Hangs each cluster under the coarser one that gives it the most rows, and lays that tree out. Levels need not nest. */
export function levelTree(levels: readonly Grouping[]): { nodes: LevelNode[][]; leaves: number } {
  const nodes = levels.map(({ groups, places }, level) => {
    const coarser = levels[level - 1];
    const own = groups.map(
      (_, group): LevelNode => ({
        level,
        group,
        sources: new Int32Array(coarser?.groups.length ?? 1),
        children: [],
        position: 0,
      }),
    );
    for (const row of indicesBelow(places.length)) {
      const source = coarser?.places[row] ?? 0;
      if (places[row] >= 0 && source >= 0) own[places[row]].sources[source]++;
    }
    return own;
  });
  for (const node of nodes.slice(1).flat()) nodes[node.level - 1][parentOf(node)].children.push(node);
  let leaves = 0;
  const place = (node: LevelNode) => {
    const { children } = node;
    children.forEach(place);
    node.position =
      children.length > 0 ? (children[0].position + children[children.length - 1].position) / 2 : leaves++;
  };
  nodes[0].forEach(place);
  return { nodes, leaves };
}

/** The cluster of the level before that gives a node the most rows. */
export const parentOf = ({ sources }: LevelNode): number => sources.indexOf(Math.max(...sources));
