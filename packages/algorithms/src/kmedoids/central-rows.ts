import { isDense } from '@clusterlens/core';
import { centroids, euclideanForm } from '@clusterlens/core-linalg';
import type { MedoidSet } from './medoid-set';

/** How far out each row lies in its cluster: from the mean, or from the medoid where there are no coordinates. */
function remoteness({ measured, swaps, k }: MedoidSet): Float64Array {
  const { labels, nearest } = swaps;
  if (!isDense(measured.points)) return nearest;
  const points = euclideanForm(measured.points, measured.distance);
  const { data, rows, columns } = points;
  const means = centroids(points, labels, k, measured.weights).data;
  const squares = new Float64Array(rows);
  for (let i = 0, at = 0; i < rows; i++) {
    let sum = 0;
    for (let j = 0, mean = labels[i] * columns; j < columns; j++) {
      const gap = data[at++] - means[mean + j];
      sum += gap * gap;
    }
    squares[i] = sum;
  }
  return squares;
}

/** The likeliest next medoids: up to `count` rows from the middle of each cluster, the most central first. */
export function centralRows(set: MedoidSet, count: number): Int32Array {
  const { labels, nearest } = set.swaps;
  const remote = remoteness(set);
  const lists = set.rows.map((): number[] => []);
  for (let i = 0; i < labels.length; i++) {
    const list = lists[labels[i]];
    let place = list.length;
    while (place > 0 && remote[i] < remote[list[place - 1]]) place--;
    if (place === count || nearest[i] === 0) continue;
    list.splice(place, 0, i);
    if (list.length > count) list.pop();
  }
  const ranks = Array.from({ length: count }, (_, rank) => lists.flatMap((list) => list[rank] ?? []));
  return Int32Array.from(ranks.flat());
}
