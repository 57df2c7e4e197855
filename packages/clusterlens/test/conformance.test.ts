import { algorithms } from '@clusterlens/algorithms';
import { checkAlgorithm, checkDistance, checkMetric, checkTransform } from '@clusterlens/core/testing';
import { distances } from '@clusterlens/core-linalg';
import { extrinsicMetrics } from '@clusterlens/extrinsic-metrics';
import { intrinsicMetrics } from '@clusterlens/intrinsic-metrics';
import { stabilityMetrics } from '@clusterlens/stability';
import { transforms } from '@clusterlens/transforms';
import { expect, it } from 'vitest';

it.each(algorithms.map((algorithm) => [algorithm.id, algorithm] as const))(
  '%s keeps the contract',
  async (_, algorithm) => {
    await expect(checkAlgorithm(algorithm)).resolves.toBeUndefined();
  },
);

const metrics = [...intrinsicMetrics, ...extrinsicMetrics, ...stabilityMetrics];

it.each(metrics.map((metric) => [metric.id, metric] as const))('%s keeps the contract', async (_, metric) => {
  await expect(checkMetric(metric)).resolves.toBeUndefined();
});

it.each(distances.map((distance) => [distance.id, distance] as const))(
  'the distance %s keeps the contract',
  async (_, distance) => {
    await expect(checkDistance(distance)).resolves.toBeUndefined();
  },
);

it.each(transforms.map((transform) => [transform.id, transform] as const))(
  'the transform %s keeps the contract',
  async (_, transform) => {
    await expect(checkTransform(transform)).resolves.toBeUndefined();
  },
);
