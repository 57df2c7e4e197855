import type { Points } from '@clusterlens/core';

/** Equal rows, gathered. */
export interface DistinctRows {
  /** The first row of each group. */
  readonly firsts: Int32Array;
  /** The group of each row that was looked at. */
  readonly groups: Int32Array;
}

/** Groups the rows that are equal. It stops looking once it has seen `most` groups. */
export function distinctRowGroups({ data, rows, columns }: Points, most = Infinity): DistinctRows {
  const byFingerprint = new Map<number, number[]>();
  const weights = Float64Array.from({ length: columns }, (_, j) => Math.sqrt(j + Math.PI));
  const isEqual = (a: number, b: number) => {
    for (let j = 0; j < columns; j++) if (!Object.is(data[a + j] + 0, data[b + j] + 0)) return false;
    return true;
  };
  const [firsts, groups]: number[][] = [[], []];
  for (let row = 0, at = 0; row < rows && firsts.length < most; row++, at += columns) {
    let fingerprint = 0;
    for (let j = 0; j < columns; j++) fingerprint += data[at + j] * weights[j] || 0;
    const alike = byFingerprint.get(fingerprint) ?? [];
    const known = alike.find((group) => isEqual(at, firsts[group] * columns));
    groups.push(known ?? firsts.length);
    if (known === undefined) byFingerprint.set(fingerprint, [...alike, firsts.push(row) - 1]);
  }
  return { firsts: Int32Array.from(firsts), groups: Int32Array.from(groups) };
}

/** The number of distinct rows, up to `most`. */
export const countDistinctRows = (points: Points, most: number): number =>
  distinctRowGroups(points, most).firsts.length;
