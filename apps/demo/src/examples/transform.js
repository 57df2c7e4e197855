import { defineTransform } from 'clusterlens';

// Draws long tails in, and keeps each value's sign.
export const signedRoot = defineTransform({
  id: 'signedRoot',
  title: 'Signed root',
  options: { degree: { type: 'number', min: 1, default: 2, description: 'Which root to take' } },
  fit: (_points, { degree }) => ({ power: 1 / degree }),
  apply: ({ power }, points) => ({
    ...points,
    data: points.data.map((value) => Math.sign(value) * Math.abs(value) ** power),
  }),
});
