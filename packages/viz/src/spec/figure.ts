import { checkOptions, describeValue, InputError, type OptionSpecs } from '@clusterlens/core';
import type { TopLevelSpec } from 'vega-lite';
import { BOLD_WIDTH, wrapText } from '../look/text';
import { configOf, FONT_SIZE, type Theme, themes } from '../look/theme';
import type { Naming } from '../summaries/groups';

/** A Vega-Lite spec: plain JSON that holds its own data. */
export type PlotSpec = TopLevelSpec & { description: string };

/** The options of every plot. */
export interface PlotOptions {
  /** Replaces the plot's own title. */
  title?: string;
  /** A sentence of your own, after the plot's notes. */
  note?: string;
  theme?: 'light' | 'dark';
  /** The width of the whole figure in pixels: 640 by default, and at least 280. */
  width?: number;
}

/** The options of plots that show clusters. */
export interface ClusterPlotOptions extends PlotOptions {
  /** A name for each cluster, by its label. It is shown after the cluster's number. */
  clusterNames?: Naming['clusterNames'];
  /** What the plot calls a cluster. */
  noun?: 'cluster' | 'segment' | 'topic';
}

/** Where a plot is drawn. */
export interface Canvas extends Naming {
  /** The width inside the figure's padding. */
  readonly width: number;
  readonly theme: Theme;
  readonly title: string | undefined;
  readonly note: string | undefined;
}

/** The words around a plot. */
interface Caption {
  readonly title: string;
  /** Sentences under the title: how to read the plot, and what it leaves out. Empty ones are dropped. */
  readonly notes: readonly string[];
  /** What the plot shows, for those who cannot see it. */
  readonly description: string;
  /**
   * Lists of text for axes and legends, which look them up with `nameFrom`. Scales hold only positions in
   * these lists, so a user's text never becomes a field name, a key or part of an expression.
   */
  readonly names?: Readonly<Record<string, readonly (string | string[])[]>>;
}

const PADDING = 12;

const canvasOptions = {
  theme: { type: 'choice', choices: ['light', 'dark'], default: 'light', description: 'The colours' },
  width: { type: 'number', min: 280, max: 10_000, default: 640, description: 'The width in pixels' },
} as const satisfies OptionSpecs;

/** Checks a plot's options: the common ones, those declared in `specs`, and the names in `others`. */
export function openCanvas(
  who: string,
  options: PlotOptions,
  others: readonly string[] = [],
  specs: OptionSpecs = {},
): Canvas {
  const { theme, width } = checkOptions(who, { ...specs, ...canvasOptions }, options, [
    'title',
    'note',
    ...others,
  ]);
  const { title, note } = options;
  for (const [name, text] of Object.entries({ title, note })) {
    if (text !== undefined && typeof text !== 'string')
      throw new InputError(`${who}: ${name} is ${describeValue(text)}. Pass a string.`);
  }
  return { who, title, note, width: width - 2 * PADDING, theme: themes[theme], noun: 'cluster' };
}

/** As {@link openCanvas}, for a plot that takes {@link ClusterPlotOptions}. */
export function openClusterCanvas(
  who: string,
  options: ClusterPlotOptions,
  others: readonly string[] = [],
  specs: OptionSpecs = {},
): Canvas {
  const canvas = openCanvas(who, options, ['clusterNames', ...others], {
    ...specs,
    noun: {
      type: 'choice',
      choices: ['cluster', 'segment', 'topic'],
      description: 'What a cluster is called',
    },
  });
  const { clusterNames, noun = canvas.noun } = options;
  if (clusterNames !== undefined && (typeof clusterNames !== 'object' || clusterNames === null)) {
    throw new InputError(
      `${who}: clusterNames is ${describeValue(clusterNames)}. Pass a list of names, by label.`,
    );
  }
  return { ...canvas, clusterNames, noun };
}

/** The label expression that reads a tick's or a legend entry's text from one of the caption's `names`. */
export const nameFrom = (list: string): string => `names.${list}[datum.value]`;

/** Text as a title. Vega misreads one that is exactly `if` or a name such as `constructor`, and trims spaces. */
export const asTitle = (text: string): string => (text in { if: true } ? `${text} ` : text);

/** Gives a view its words, its look and its width. */
export function figure(
  { width, theme, title: ownTitle, note }: Canvas,
  caption: Caption,
  view: TopLevelSpec,
): PlotSpec {
  const title = ownTitle ?? caption.title;
  const notes = [...caption.notes, note].filter(Boolean).join(' ');
  return {
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    description: `${title}. ${caption.description} ${notes}`.trim(),
    title: {
      text: wrapText(title, width / BOLD_WIDTH, FONT_SIZE.title).map(asTitle),
      subtitle: wrapText(notes, width, FONT_SIZE.note),
      limit: width,
    },
    padding: PADDING,
    ...('layer' in view && { width: width + 2 * PADDING, autosize: { type: 'fit-x', contains: 'padding' } }),
    ...(caption.names && { params: [{ name: 'names', value: caption.names }] }),
    ...view,
    config: configOf(theme),
  } as PlotSpec;
}

/** Whether a figure is as narrow as a phone, where it shows less. */
export const isNarrow = ({ width }: Canvas): boolean => width < 480;
