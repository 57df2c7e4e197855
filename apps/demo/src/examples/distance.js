import { defineDistance } from 'clusterlens';

// The larger the power, the more the widest gap counts.
export const minkowski = defineDistance({
  id: 'minkowski',
  title: 'Minkowski distance',
  scalable: true,
  options: { p: { type: 'number', min: 1, default: 3, description: 'The power of each gap' } },
  between: (a, b, { p }) => a.reduce((sum, value, j) => sum + Math.abs(value - b[j]) ** p, 0) ** (1 / p),
});
