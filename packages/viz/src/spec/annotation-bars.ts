// The bars along a heat map that show each row's cluster, and whatever else is known of it.
import { formatNumber, type Label } from '@clusterlens/core';
import { brief, capitalized } from '../look/text';
import type { GroupedData } from '../summaries/grouped-data';
import { groupRows } from '../summaries/groups';
import { extentOf } from '../summaries/statistics';
import { legendOf, namesOf, positions } from './encodings';
import { asTitle, type Canvas } from './figure';

/** Paul Tol's muted colours, so that a class is not taken for a cluster. */
const CLASS_COLORS = [
  '#332288',
  '#ddcc77',
  '#117733',
  '#cc6677',
  '#88ccee',
  '#882255',
  '#44aa99',
  '#999933',
  '#aa4499',
  '#555555',
];
const SHADES = ['#d9f0d3', '#9fd49b', '#5aae61', '#1b7837', '#00441b'];

/** A value for each row: categories or numbers, `null` where it is not known. */
export type Annotation = ArrayLike<Label | null>;

/** One bar: the kinds of row that it tells apart, and the kind of each row, or −1. */
interface Bar {
  readonly title: string;
  readonly names: string[];
  readonly colors: string[];
  readonly places: ArrayLike<number>;
}

/** Numbers of many values are cut into equal ranges. */
function rangesOf(title: string, values: (number | null)[]): Bar {
  const [low, high] = extentOf(values.filter((value) => value !== null));
  const edge = (at: number) => formatNumber(low + ((high - low) * at) / SHADES.length);
  const placeOf = (value: number) =>
    Math.min(SHADES.length - 1, Math.floor((SHADES.length * (value - low)) / (high - low)));
  const names = SHADES.map((_, at) => `${edge(at)} to ${edge(at + 1)}`);
  return {
    title,
    names,
    colors: SHADES,
    places: values.map((value) => (value === null ? -1 : placeOf(value))),
  };
}

function barOf(canvas: Canvas, title: string, annotation: Annotation): Bar {
  const values = Array.from(annotation, (value) => (Number.isNaN(value) ? null : (value ?? null)));
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return { title, names: [], colors: [], places: values.map(() => -1) };
  if (known.every((value) => typeof value === 'number') && new Set(known).size > CLASS_COLORS.length)
    return rangesOf(title, values as (number | null)[]);
  const sorted = known.map(String).sort();
  const { groups, places } = groupRows(canvas, sorted, CLASS_COLORS.length);
  const placeOf = new Map(sorted.map((name, at) => [name, places[at]]));
  return {
    title,
    names: namesOf(groups),
    colors: CLASS_COLORS,
    places: values.map((value) => (value === null ? -1 : (placeOf.get(String(value)) ?? -1))),
  };
}

/** The stretches of `runs` that share a kind. A run of several rows has the kind of most of them. */
function stretchesOf({ title, names, places }: Bar, runs: readonly number[][]) {
  const stretches: { from: number; to: number; kind: number; tip: string }[] = [];
  let from = 0;
  for (const run of runs) {
    const counts = new Int32Array(names.length + 1);
    for (const row of run) counts[places[row] + 1]++;
    const [kind, to, last] = [counts.indexOf(Math.max(...counts)) - 1, from + run.length, stretches.at(-1)];
    if (last?.kind === kind) last.to = to;
    else stretches.push({ from, to, kind, tip: `${brief(title)}: ${names[kind]}` });
    from = to;
  }
  return stretches.filter(({ kind }) => kind >= 0);
}

/** The bar of the clusters, then one per annotation: each with its title, its stretches, their colours and its legend's names. */
export function annotationBars(
  canvas: Canvas,
  { groups, places }: GroupedData,
  annotations: Readonly<Record<string, Annotation>>,
  runs: readonly number[][],
) {
  const bars: Bar[] = [
    {
      title: capitalized(canvas.noun),
      names: namesOf(groups),
      colors: groups.map(({ color }) => color),
      places,
    },
    ...Object.entries(annotations).map(([title, values]) => barOf(canvas, title, values)),
  ];
  return bars.map((bar, at) => ({
    ...bar,
    list: `bar${at}`,
    stretches: stretchesOf(bar, runs),
    color: {
      field: 'kind',
      type: 'nominal' as const,
      scale: { domain: positions(bar.names.length), range: bar.colors },
      legend: {
        ...legendOf(canvas, `bar${at}`, bar.names, asTitle(brief(bar.title))),
        titleLimit: canvas.width / 2,
        titleOrient: 'top' as const,
      },
    },
  }));
}
