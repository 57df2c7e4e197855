import { type Distance, type Input, NOISE, type PairMeasure } from '@clusterlens/core';
import { DisjointSets } from '../disjoint-sets';
import { measureFor } from '../distances/measure';
import type { Neighbourhoods } from './radius-queries';

/** Neighbourhoods by one pair at a time, where no kernel can measure: a function, or a precomputed matrix. */
export function pairNeighbourhoods(points: Input, distance: Distance, radius: number): Neighbourhoods {
  const { rows } = points;
  const measureFrom = (queries: Input) => measureFor(queries, points, distance) as PairMeasure;
  const measure = measureFrom(points);
  return {
    crowded(count) {
      const missing = new Float64Array(rows).fill(count - 1);
      for (let i = 0; i < rows; i++) {
        for (let j = i + 1; j < rows; j++) {
          if ((missing[i] <= 0 && missing[j] <= 0) || measure(i, j) > radius) continue;
          missing[i]--;
          missing[j]--;
        }
      }
      return Uint8Array.from(missing, (short) => Number(short <= 0));
    },

    components(members) {
      const sets = new DisjointSets(rows);
      for (let i = 0; i < rows; i++) {
        if (!members[i]) continue;
        for (let j = i + 1, own = sets.find(i); j < rows; j++) {
          if (!members[j] || sets.find(j) === own || measure(i, j) > radius) continue;
          sets.union(i, j);
          own = sets.find(i);
        }
      }
      return Int32Array.from(members, (isMember, row) => (isMember ? sets.find(row) : NOISE));
    },

    lowestLabels(labels, queries) {
      const toRow = queries ? measureFrom(queries) : measure;
      return new Int32Array((queries ?? points).rows).map((_, i) => {
        if (!queries && labels[i] !== NOISE) return labels[i];
        let lowest = Infinity;
        for (let j = 0; j < rows; j++) {
          if (labels[j] !== NOISE && labels[j] < lowest && toRow(i, j) <= radius) lowest = labels[j];
        }
        return lowest === Infinity ? NOISE : lowest;
      });
    },
  };
}
