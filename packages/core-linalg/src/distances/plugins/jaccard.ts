import { defineDistance, type PairMeasure, type Points } from '@clusterlens/core';
import { pairOf } from '../kernel-measures';

function bitCount(word: number): number {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Each row as the set of its columns that are not 0, 32 to a word. */
function asSets({ data, rows, columns }: Points, words: number) {
  const bits = new Int32Array(rows * words);
  const sizes = new Int32Array(rows);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      if (data[i * columns + j] === 0) continue;
      bits[i * words + (j >> 5)] |= 1 << j;
      sizes[i]++;
    }
  }
  return { bits, sizes };
}

function pairs(a: Points, b: Points): PairMeasure {
  const words = Math.ceil(a.columns / 32);
  const left = asSets(a, words);
  const right = a === b ? left : asSets(b, words);
  return (i, j) => {
    let both = 0;
    for (let w = 0; w < words; w++) both += bitCount(left.bits[i * words + w] & right.bits[j * words + w]);
    const either = left.sizes[i] + right.sizes[j] - both;
    return either && (either - both) / either;
  };
}

/** 1 − |A ∩ B| / |A ∪ B|, for the sets of columns that are not 0. Two empty rows are 0 apart, as in SciPy. */
export const jaccardDistance = defineDistance({
  id: 'jaccard',
  title: 'Jaccard distance',
  description:
    'Of the columns that either row has (not 0), the share that only one has. For baskets and species lists.',
  reference: { authors: 'Jaccard', year: 1901 },
  module: import.meta.url,
  between(a, b) {
    const pair = pairOf(a, b);
    return pairs(pair, pair)(0, 1);
  },
  pairs,
});
