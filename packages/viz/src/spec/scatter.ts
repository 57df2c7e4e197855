import { brief } from '../look/text';
import type { GroupedData, ScatterOptions } from '../summaries/grouped-data';
import { groupRows } from '../summaries/groups';
import { groupColorWithLegend, legendOf, namesOf, positions, TIP } from './encodings';
import { type Canvas, isNarrow } from './figure';

const SHAPES = [
  'circle',
  'triangle-up',
  'square',
  'cross',
  'diamond',
  'triangle-down',
  'triangle-left',
  'triangle-right',
];

/** Classes take their shapes in alphabetical order, so a class has the same shape in any sample. */
function groupClasses(canvas: Canvas, names: string[]) {
  const sorted = names.toSorted();
  const { groups, places } = groupRows(canvas, sorted, SHAPES.length);
  return { groups, placeOf: new Map(sorted.map((name, i) => [name, places[i]])) };
}

/** What the scatter plots of `rows` share: each row's colour, shape and tooltip, and their legends. */
export function scatterOf(
  canvas: Canvas,
  { groups, places }: GroupedData,
  rows: number[],
  options: ScatterOptions,
) {
  const { classes, rowNames } = options;
  const classNames = classes && rows.map((row) => String(classes[row] ?? 'unknown'));
  const shapes = classNames && groupClasses(canvas, classNames);
  const shapeNames = namesOf(shapes?.groups ?? []);
  return {
    names: { groups: namesOf(groups), classes: shapeNames },
    marks: rows.map((row, i) => ({
      group: places[row],
      ...(shapes && { class: shapes.placeOf.get(classNames[i]) }),
      tip: [rowNames?.[row], groups[places[row]].name, classNames?.[i]]
        .flatMap((part) => (part ? brief(String(part)) : []))
        .join(' · '),
    })),
    encoding: {
      color: groupColorWithLegend(canvas, groups),
      ...(shapes && {
        shape: {
          field: 'class',
          type: 'nominal' as const,
          scale: { domain: positions(shapeNames.length), range: SHAPES },
          legend: { ...legendOf(canvas, 'classes', shapeNames, null), symbolFillColor: canvas.theme.muted },
        },
      }),
      ...TIP,
    },
  };
}

/** Points that shrink and fade as `count` of them crowd a panel `width` wide. */
export function pointMark(count: number, width: number) {
  const size = Math.round(Math.max(7, Math.min(70, (12 * Math.sqrt(width)) / Math.cbrt(count))));
  return { type: 'point', filled: true, size, opacity: count > 500 ? 0.65 : 0.85 } as const;
}

/** How many points a figure has room for. */
export const pointsFor = (canvas: Canvas): number => (isNarrow(canvas) ? 1200 : 2500);
