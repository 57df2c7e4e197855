import type { Points } from '@clusterlens/core';

/** The number of distinct rows. It stops looking once it has seen `most` of them. */
export function countDistinctRows({ data, rows, columns }: Points, most: number): number {
  const byFingerprint = new Map<number, number[]>();
  const isEqual = (a: number, b: number) => {
    for (let j = 0; j < columns; j++) if (!Object.is(data[a + j] + 0, data[b + j] + 0)) return false;
    return true;
  };
  let distinct = 0;
  for (let at = 0; at < rows * columns && distinct < most; at += columns) {
    let fingerprint = 0;
    for (let j = 0; j < columns; j++) fingerprint += data[at + j] * Math.sqrt(j + Math.PI);
    const alike = byFingerprint.get(fingerprint) ?? [];
    if (alike.some((other) => isEqual(at, other))) continue;
    byFingerprint.set(fingerprint, [...alike, at]);
    distinct++;
  }
  return distinct;
}
