// Chooses how a linkage is computed: from the spanning tree, on points that stand for clusters, or on rows of distances.
import {
  type Distance,
  type FloatRows,
  type Input,
  InputError,
  isDense,
  type Points,
} from '@clusterlens/core';
import { requireMemory, spanningTree, withMergingPoints, withMergingRows } from '@clusterlens/core-linalg';
import { graphSpanningTree, inFloat64 } from '@clusterlens/core-linalg/internal';
import { agglomerate } from './agglomerate';
import { genieJoins } from './genie';
import { type Linkage, linkages } from './linkages';
import type { Joins } from './tree';

interface TreeOptions {
  readonly linkage: keyof typeof linkages | 'single' | 'genie';
  readonly distance: Distance;
  readonly giniThreshold: number;
  readonly neighbours?: number;
  readonly seed: number;
}

/** Under Euclidean distance, a cluster's centre can stand for it. */
function joinPoints(points: Points, linkage: Linkage): Joins {
  const { rule, weight } = linkage;
  return withMergingPoints(points, (clusters) =>
    agglomerate(clusters, linkage, (kept, removed, a, b) =>
      clusters.merge(
        kept,
        removed,
        weight(b) / (weight(a) + weight(b)),
        rule === 'ward' ? 0.5 / (a + b) : 0.5,
      ),
    ),
  );
}

function joinRows(points: Input, linkage: Linkage, distance: Distance): Joins {
  return withMergingRows(points, distance, linkage, (clusters) =>
    agglomerate(clusters, linkage, (kept, removed, a, b) =>
      clusters.merge(kept, removed, linkage.weight(a + b)),
    ),
  );
}

/** The merges of a linkage, in order. */
export function joinsOf(given: Input | FloatRows, options: TreeOptions): Joins {
  const { linkage: name, distance, giniThreshold, neighbours } = options;
  if (name === 'single' || name === 'genie') {
    const edges = neighbours
      ? graphSpanningTree(given, { ...options, neighbours })
      : spanningTree(inFloat64(given), distance);
    return name === 'single' ? edges : genieJoins(edges, giniThreshold);
  }
  if (neighbours) {
    throw new InputError(
      `hierarchical: ${name} linkage cannot run on the neighbour graph. Leave neighbours out, or use single or genie linkage.`,
    );
  }
  const points = inFloat64(given);
  const linkage: Linkage = linkages[name];
  if (linkage.isSquared && distance === 'euclidean' && isDense(points)) return joinPoints(points, linkage);
  requireMemory(
    `hierarchical: ${name} linkage on ${points.rows.toLocaleString('en')} rows`,
    4 * points.rows ** 2,
    'Use at most 30,000 rows, or a linkage that holds no distances: single, genie, or under Euclidean distance ward.D2, centroid or median.',
  );
  return joinRows(points, linkage, distance);
}
