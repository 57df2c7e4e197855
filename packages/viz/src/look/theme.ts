import type { Config } from 'vega-lite';

/** Everything that is coloured and is not a cluster. */
export interface Theme {
  readonly background: string;
  readonly ink: string;
  readonly muted: string;
  readonly grid: string;
  /** Curves and bars that belong to no cluster. */
  readonly neutral: string;
  /** The pick. */
  readonly accent: string;
  /** The ends of the heat maps' scales. `ink` is legible on all of them. */
  readonly heat: {
    readonly none: string;
    readonly full: string;
    readonly low: string;
    readonly high: string;
  };
  /** From low to high, for cells that hold no text. */
  readonly vivid: readonly string[];
}

/** The themes, by name. */
export const themes = {
  light: {
    background: '#ffffff',
    ink: '#1c2430',
    muted: '#5b6675',
    grid: '#e6e9ee',
    neutral: '#526480',
    accent: '#c2254f',
    heat: { none: '#f5f6f8', full: '#8e9fd6', low: '#6fa8dc', high: '#ee8a70' },
    vivid: ['#2166ac', '#f7f7f7', '#b2182b'],
  },
  dark: {
    background: '#161b22',
    ink: '#e8ecf1',
    muted: '#9da8b6',
    grid: '#2b333e',
    neutral: '#9db0cc',
    accent: '#ff7597',
    heat: { none: '#1f2630', full: '#5263ad', low: '#27659f', high: '#ab452c' },
    vivid: ['#5aaeff', '#1f2630', '#ff7a5c'],
  },
} as const satisfies Record<string, Theme>;

/** The typefaces of every plot. `textWidth` is fitted to them. */
export const FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/** In pixels. */
export const FONT_SIZE = { title: 15, note: 12, label: 11 } as const;

/** Very large and very small ticks are written short, without losing the digits that tell them apart. */
const SHORT_TICK = `datum.value === 0 ? '0' : abs(datum.value) >= 1e5 ? format(datum.value, '.15~s')
  : abs(datum.value) < 1e-4 ? format(datum.value, '.9~e') : datum.label`;

/** A setting of Vega's that Vega-Lite passes on, but has no type for. */
const STACKED_LEGENDS: object = { layout: { bottom: { direction: 'vertical', margin: 6, offset: 14 } } };

/** The Vega-Lite settings that give every plot one look. */
export function configOf({ background, ink, muted, grid }: Theme): Config {
  const guide = {
    labelColor: muted,
    labelFontSize: FONT_SIZE.label,
    titleColor: ink,
    titleFontSize: FONT_SIZE.label,
    titleFontWeight: 'normal',
  } as const;
  return {
    background,
    font: FONT,
    view: { stroke: null },
    title: {
      anchor: 'start',
      frame: 'bounds',
      offset: 14,
      color: ink,
      fontSize: FONT_SIZE.title,
      subtitleColor: muted,
      subtitleFontSize: FONT_SIZE.note,
      subtitleLineHeight: 16,
      subtitlePadding: 6,
    },
    axis: { ...guide, domain: false, ticks: false, gridColor: grid, labelPadding: 6, titlePadding: 8 },
    axisQuantitative: { labelExpr: SHORT_TICK, labelSeparation: 6, tickCount: 5 },
    axisDiscrete: { labelAngle: 0 },
    legend: { ...guide, orient: 'bottom', direction: 'horizontal', symbolOpacity: 1, ...STACKED_LEGENDS },
    header: { labelColor: ink, labelFontSize: FONT_SIZE.label, labelLineHeight: 14, labelPadding: 6 },
    text: { color: ink, fontSize: FONT_SIZE.label },
  };
}
