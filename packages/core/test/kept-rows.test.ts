import { defineAlgorithm } from '@clusterlens/core';
import { describe, expect, it } from 'vitest';

const firstCell = defineAlgorithm({
  id: 'firstCell',
  title: 'The first fitted value',
  findsK: true,
  keepsRows: true,
  float32: true,
  fit: ({ rows }) => ({ labels: new Int32Array(rows) }),
  predict: (_, __, { fitted }) => [fitted.data[0] === 0 ? 0 : -1],
});

function fitZeros(rows, columns) {
  const data = new Float32Array(rows * columns);
  const { predict } = firstCell({ data, rows, columns });
  return { data, predict: () => predict([new Array(columns).fill(0)])[0] };
}

describe('the rows that a fit keeps', () => {
  it('are safe from later edits', () => {
    const { data, predict } = fitZeros(3, 2);
    data[0] = 1;
    expect(predict()).toBe(0);
  });

  it('are not copied when huge, and then an edit is refused', () => {
    const { data, predict } = fitZeros(2 ** 17 + 1, 1024);
    expect(predict()).toBe(0);
    data[12345] = 1;
    expect(predict).toThrow(/fitted rows have changed/);
  });
});
