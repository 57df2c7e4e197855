import { countOf, ImpossibleKError, type Input, type Measured, type Random } from '@clusterlens/core';
import type { RowDistances } from '@clusterlens/core-linalg';

/**
 * k rows, each drawn with odds in proportion to its distance from those before it.
 * @throws ImpossibleKError if fewer than k rows are any distance apart.
 */
export function spreadSeeds(
  { points, weights }: Measured<Input>,
  distances: RowDistances,
  k: number,
  random: Random,
): number[] {
  const odds = new Float64Array(points.rows).fill(Infinity);
  const seeds = [random.integer(points.rows)];
  while (seeds.length < k) {
    const fromLast = distances.row(seeds[seeds.length - 1]);
    let total = 0;
    for (let i = 0; i < odds.length; i++) {
      const own = weights ? weights[i] * fromLast[i] : fromLast[i];
      if (own < odds[i]) odds[i] = own;
      total += odds[i];
    }
    if (total === 0) {
      throw new ImpossibleKError(
        `kmedoids: k is ${k}, but the data has only ${countOf(seeds.length, 'distinct row')}. Choose k from 1 to ${seeds.length}.`,
      );
    }
    const target = random.next() * total;
    let row = 0;
    for (let passed = odds[0]; passed <= target && row < odds.length - 1; ) passed += odds[++row];
    seeds.push(row);
  }
  return seeds;
}
