import type { DenseAssignment } from '@clusterlens/core-linalg';

/** Gains below this share are rounding, and would let a row swing between two clusters. */
const NEGLIGIBLE = 1e-10;

/**
 * One pass of Hartigan's (1975) rule: move a row wherever that lowers the sum of squares, counting that both
 * means follow it. It escapes many states in which Lloyd's algorithm rests. Returns how many rows moved.
 */
export function hartiganPass(assignment: DenseAssignment): number {
  const { labels, counts, totals, weights, squaredDistances, k } = assignment;
  assignment.measure();
  const lightest = totals.reduce((a, b) => Math.min(a, b));
  let moved = 0;
  for (let row = 0; row < labels.length; row++) {
    const from = labels[row];
    if (counts[from] === 1) continue;
    const weight = weights ? weights[row] : 1;
    const leaving = totals[from] / (totals[from] - weight);
    const runnerUp = Math.sqrt(squaredDistances[row]) + Math.max(0, assignment.margin(row));
    if (runnerUp * runnerUp * lightest >= squaredDistances[row] * leaving * (lightest + weight)) continue;

    const squared = assignment.squaredDistancesFrom(row);
    let least = squared[from] * leaving * (1 - NEGLIGIBLE);
    let to = from;
    for (let c = 0; c < k; c++) {
      const joining = (squared[c] * totals[c]) / (totals[c] + weight);
      if (c === from || joining >= least) continue;
      least = joining;
      to = c;
    }
    if (to === from) continue;
    assignment.transfer(row, to);
    assignment.recenter();
    moved++;
  }
  return moved;
}
