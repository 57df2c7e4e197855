import type { GowerCoding, SavedTransform } from '@clusterlens/core';
import type { Scaling } from '@clusterlens/core-linalg';

/** The first steps of a chain, as `applyScaling` and `gower` take them, and the steps that follow. */
export interface LeadingSteps {
  /** It changes nothing if the chain does not start by scaling. */
  readonly scaling: Scaling;
  readonly gower?: GowerCoding;
  readonly rest: readonly SavedTransform[];
}

/** Reads the leading steps from their states. `columns` is how many the first step takes. */
export function leadingSteps(transforms: readonly SavedTransform[], columns: number): LeadingSteps {
  const steps = transforms[0]?.id === 'impute' ? transforms.slice(1) : transforms;
  const { id, state } = steps[0] ?? {};
  const scaling: Scaling = { method: 'none', center: Array(columns).fill(0), spread: Array(columns).fill(1) };
  if (id === 'gower') return { scaling, gower: state as GowerCoding, rest: steps.slice(1) };
  const isScaling = id !== undefined && Object(state).method === id;
  return isScaling ? { scaling: state as Scaling, rest: steps.slice(1) } : { scaling, rest: steps };
}
