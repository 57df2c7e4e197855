import type { OptionSpec } from '@clusterlens/core';

/** The ways to make one upper bound on the mutual information from two entropies. */
export const normalizers = {
  arithmetic: (u: number, v: number) => (u + v) / 2,
  geometric: (u: number, v: number) => Math.sqrt(u * v),
  max: (u: number, v: number) => Math.max(u, v),
  min: (u: number, v: number) => Math.min(u, v),
};

/** The option that chooses among `normalizers`. */
export const normalizer = {
  type: 'choice',
  choices: ['arithmetic', 'geometric', 'max', 'min'],
  default: 'arithmetic',
  description: 'How the two entropies are combined into the upper bound',
} as const satisfies OptionSpec;
