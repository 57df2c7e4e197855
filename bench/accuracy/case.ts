import type { Random } from '@clusterlens/core';
import type { AnalyzeInput, AnalyzeOptions } from 'clusterlens';

/** One data set with its right answer. Rows labelled -1 are clustered but not scored. */
export interface Case {
  name: string;
  data: AnalyzeInput;
  truth: number[];
  /** Another labelling that is as right. The better score counts. */
  otherTruth?: number[];
  options?: AnalyzeOptions;
}

/** A case of plain rows. */
export interface RowsCase extends Case {
  data: number[][];
}

/** Draws one row of a group. */
export type Draw = (random: Random) => number[];

/** A number of rows and how to draw each; `'noise'` marks rows that belong to no group. */
export type Group = [rows: number, draw: Draw, role?: 'noise'];

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Draws every group in turn. Shapes keep their proportions under `scale: 'none'`; all else gets no options. */
export function drawCase(
  name: string,
  groups: Group[],
  scale: 'none' | 'standard',
  random: Random,
): RowsCase {
  return {
    name,
    ...(scale === 'none' && { options: { scale } }),
    data: groups.flatMap(([rows, draw]) => times(rows, () => draw(random))),
    truth: groups.flatMap(([rows, , role], label) => times(rows, () => (role ? -1 : label))),
  };
}
