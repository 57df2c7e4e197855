import type { PlotOptions, PlotSpec } from '@clusterlens/viz';

/** A figure that is yet to be given a size. */
export interface FigurePlan {
  /** Fit for a file name: `map`, `profile`, `silhouette` and so on. */
  readonly name: string;
  readonly title: string;
  /** The question that it bears on. */
  readonly section: 'clusters' | 'trust' | 'k' | 'truth';
  /** Whether it suits the data. One that does not is drawn only when it is asked for by name. */
  readonly suits: boolean;
  draw(options: PlotOptions): PlotSpec;
}

/** A figure in short. `draw` is falsy where the analysis has no evidence for it. */
export type Drawing = [
  name: string,
  title: string,
  draw: FigurePlan['draw'] | false | null | undefined,
  suits?: boolean,
];

/** The drawings that can be drawn. */
export const plansOf = (section: FigurePlan['section'], drawings: Drawing[]): FigurePlan[] =>
  drawings.flatMap(([name, title, draw, suits = true]) =>
    draw ? { name, title, section, suits, draw } : [],
  );
