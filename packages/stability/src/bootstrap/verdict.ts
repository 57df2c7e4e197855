import type { StabilityVerdict } from '@clusterlens/core';
import { stabilityBands } from '@clusterlens/core/internal';

/** The plain word for a mean Jaccard similarity, by Hennig's (2007) guidelines. */
export const stabilityVerdict = (meanJaccard: number): StabilityVerdict =>
  stabilityBands.findLast(({ from }) => meanJaccard >= from)?.verdict ?? 'unstable';
