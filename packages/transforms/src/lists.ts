import type { Transform } from '@clusterlens/core';

/** The built-in transforms. */
export const transforms: readonly Transform[] = [];
