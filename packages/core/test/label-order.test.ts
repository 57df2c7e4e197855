import { clusteringReviver, defineAlgorithm, toPoints } from '@clusterlens/core';
import { expect, it } from 'vitest';

const centers = [0, 10, 20, 30];
const nearest = (centers, { data }) =>
  data.map((value) => centers.findIndex((center) => Math.abs(center - value) < 5));
const tens = defineAlgorithm({
  id: 'tens',
  title: 'Nearest ten',
  findsK: true,
  perCluster: ['centers'],
  fit: (points) => ({ labels: nearest(centers, points), centers }),
  predict: (model, points) => nearest(model.centers, points),
});

it('puts declared fields in label order, with unused clusters last', () => {
  const fit = tens([[21], [1], [29], [19]]);
  expect(fit).toEqual({ labels: Int32Array.of(0, 1, 2, 0), k: 3, centers: [20, 0, 30, 10] });
  expect([...fit.predict([[0], [10], [20], [30]])]).toEqual([1, -1, 0, 2]);
});

it('still reads a fit that was saved in its own numbering', () => {
  const saved = { labels: Int32Array.of(0, 1), k: 2, ownLabels: [2, 0], centers };
  expect([...clusteringReviver(tens, toPoints([[0]]))(saved).predict([[0], [20]])]).toEqual([1, 0]);
});

it('refuses a declared field that lacks a cluster', () => {
  const short = defineAlgorithm({ ...tens.definition, fit: () => ({ labels: [0, 1], centers: [0] }) });
  expect(() => short([[0], [10]])).toThrow('centers is declared in perCluster');
});
