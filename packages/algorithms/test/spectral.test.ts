import { createRandom, ImpossibleKError, toPoints } from '@clusterlens/core';
import { describe, expect, it } from 'vitest';
import { blobs, expectClose } from '#fixtures';
import { fitEachK } from '../../core/src/plugins/fitting';
import { spectral } from '../src';

const circle = (count, radius, noise = 0, random = createRandom(radius)) =>
  Array.from({ length: count }, (_, i) =>
    [Math.cos, Math.sin].map((wave) => radius * wave((2 * Math.PI * i) / count) + noise * random.normal()),
  );

const runs = (...sizes) => Int32Array.from(sizes.flatMap((size, label) => new Array(size).fill(label)));

describe('spectral', () => {
  it('parts two rings that a bridge joins, and assigns new rows to them', () => {
    const bridge = Array.from({ length: 12 }, (_, i) => [1.15 + 0.15 * i, 0]);
    const { labels, components, predict } = spectral(
      [...circle(300, 1, 0.1), ...circle(300, 3, 0.1), ...bridge],
      {
        k: 2,
      },
    );
    expect(components).toBe(1);
    expect(
      labels.slice(0, 600).filter((label, row) => label !== labels[row < 300 ? 150 : 450]).length,
    ).toBeLessThan(10);
    expect([
      ...predict([
        [-1, 0],
        [-3, 0],
      ]),
    ]).toEqual([labels[150], labels[450]]);
    expect(labels[150]).not.toBe(labels[450]);
  });

  it('reports the eigenvalues of the normalized Laplacian', () => {
    // With two neighbours, an even circle is a ring, whose eigenvalues are 1 − cos(2πj / n).
    const expected = [0, 1, 1, 2].map((j) => 1 - Math.cos((2 * Math.PI * j) / 24));
    const ring = Array.from({ length: 24 }, (_, i) => [i]);
    const distance = ([a], [b]) => Math.min(Math.abs(a - b), 24 - Math.abs(a - b));
    expectClose(spectral(ring, { k: 3, neighbours: 2, distance }).eigenvalues, expected);
  });

  describe('on a graph that falls apart', () => {
    const random = createRandom();
    const group = (x, size) => Array.from({ length: size }, () => [x + random.normal(), random.normal()]);
    const rows = [
      ...group(0, 30),
      ...group(50, 30),
      ...group(500, 100),
      ...group(504, 100),
      ...group(700, 20),
    ];

    it('gives the components when they are k', () => {
      expect(spectral(rows, { k: 4 })).toMatchObject({ labels: runs(30, 30, 200, 20), components: 4 });
    });

    it('joins the nearest when they are more', () => {
      expect(spectral(rows, { k: 3 }).labels).toEqual(runs(60, 200, 20));
      expect(spectral(rows, { k: 2 }).labels).toEqual(runs(60, 220));
    });

    it('splits the one with a waist when they are fewer', () => {
      const expected = runs(30, 30, 100, 100, 20);
      expect(
        spectral(rows, { k: 5 }).labels.filter((label, row) => label !== expected[row]).length,
      ).toBeLessThan(12);
    });

    it('finds forty components', () => {
      const many = Array.from({ length: 40 }, (_, at) => group(100 * at, 20)).flat();
      expect(spectral(many, { k: 40 }).labels).toEqual(runs(...new Array(40).fill(20)));
    });
  });

  it('fits a range as it fits each k, across decompositions', () => {
    const points = toPoints(blobs({ rows: 300, separation: 2 }).data);
    const ks = [2, 11, 12, 30];
    expect(fitEachK(spectral, points, { ks, seed: 1 })).toEqual(
      ks.map((k) => ({ ...spectral(points, { k }) })),
    );
  });

  it('finds the groups of rounded rows, whose nearest neighbours are all copies', () => {
    const random = createRandom();
    const groups = runs(1500, 1500);
    const rows = Array.from(groups, (group) =>
      [7 * group + random.normal(), random.normal()].map(Math.round),
    );
    const { labels, components } = spectral(rows, { k: 2 });
    expect(components).toBe(1);
    expect(labels.filter((label, row) => label !== groups[row]).length).toBeLessThan(30);
  });

  it('never parts equal rows', () => {
    const rows = Array.from({ length: 12 }, (_, row) => [row % 3]);
    expect([...spectral(rows, { k: 3 }).labels]).toEqual(rows.flat());
    expect(() => spectral(rows, { k: 4 })).toThrow(ImpossibleKError);
  });
});
