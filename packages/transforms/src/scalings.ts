import { defineTransform, type Points } from '@clusterlens/core';
import { applyScaling, fitScaling, type Scaling, type ScalingMethod } from '@clusterlens/core-linalg';

const scalingBy = (method: ScalingMethod) => ({
  id: method,
  module: import.meta.url,
  scaling: 'none' as const,
  fit: (points: Points): Scaling => fitScaling(points, method),
  apply: (scaling: Scaling, points: Points) => applyScaling(points, scaling),
});

/** (x − mean) / standard deviation, as R's `scale()`. */
export const standardScaling = defineTransform({
  ...scalingBy('standard'),
  title: 'Standard scaling',
  description: 'Gives each column mean 0 and standard deviation 1.',
});

/** (x − median) / interquartile range. */
export const robustScaling = defineTransform({
  ...scalingBy('robust'),
  title: 'Robust scaling',
  description: 'Gives each column median 0 and interquartile range 1, whatever its outliers.',
});

/** (x − minimum) / range. */
export const rangeScaling = defineTransform({
  ...scalingBy('range'),
  title: 'Range scaling',
  description: 'Makes each column run from 0 to 1.',
});
