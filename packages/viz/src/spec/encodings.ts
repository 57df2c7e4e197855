import { indicesBelow } from '@clusterlens/core';
import type { TopLevelSpec } from 'vega-lite';
import { DISTINCT_COLORS } from '../look/palette';
import { capitalized, textWidth, widestText } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import type { Group } from '../summaries/groups';
import { type Canvas, nameFrom } from './figure';

/** One layer of a plot. */
export type Layer = Extract<Extract<TopLevelSpec, { layer: unknown }>['layer'][number], { mark: unknown }>;

/** Shows each datum's `tip` as its tooltip, and reads it out to screen readers. */
export const TIP = { tooltip: { field: 'tip' }, description: { field: 'tip' } } as const;

/** 0, 1, … count − 1, as the plain list that a spec needs. */
export const positions = (count: number): number[] => Array.from(indicesBelow(count));

/** A field on a continuous scale. */
export const quantity = (field: string) => ({ field, type: 'quantitative' }) as const;

/** A position channel over exactly `domain`. */
export const spanning = <Axis extends object | null>(field: string, domain: number[], axis: Axis) => ({
  ...quantity(field),
  scale: { domain, nice: false, zero: false },
  axis,
});

/** A field of positions in the caption's list of names `list`, as an axis with `count` places. */
export const namedAxis = <Axis extends object>(field: string, list: string, count: number, axis: Axis) =>
  ({
    field,
    type: 'ordinal',
    scale: { domain: positions(count) },
    axis: { labelExpr: nameFrom(list), ...axis },
  }) as const;

/** A legend of the caption's list `list`, in as many columns as fit. */
export function legendOf({ width }: Canvas, list: string, names: readonly string[], title: string | null) {
  const labelLimit = width - 90;
  const entry = Math.min(labelLimit, widestText(names, FONT_SIZE.label)) + 28;
  const columns = Math.max(1, Math.min(names.length, Math.floor((width - 60) / entry)));
  return { title, labelExpr: nameFrom(list), labelLimit, columns, symbolSize: 80 };
}

/** The name of each group. */
export const namesOf = (groups: readonly Group[]): string[] => groups.map(({ name }) => name);

/** Colours each datum by its `group`, without a legend. */
export const groupColor = (groups: readonly Group[]) =>
  ({
    field: 'group',
    type: 'nominal',
    scale: { domain: positions(groups.length), range: groups.map(({ color }) => color) },
    legend: null,
  }) as const;

/** Like {@link groupColor}, with a legend of the caption's `groups` unless they are too many to look up. */
export const groupColorWithLegend = (canvas: Canvas, groups: readonly Group[], list = 'groups') => ({
  ...groupColor(groups),
  legend:
    groups.length > DISTINCT_COLORS + 2
      ? null
      : { ...legendOf(canvas, list, namesOf(groups), null), symbolType: 'circle' },
});

/** The groups along an x axis of `width` pixels, with the `names` to put in the caption as `groups`. */
export function groupAxis({ noun }: Canvas, groups: readonly Group[], width: number) {
  const step = width / groups.length;
  const names = groups.map(({ shortName }) => shortName);
  const widths = names.map((name) => textWidth(name, FONT_SIZE.label));
  const fits = widths.every((own, i) => (own + (widths[i + 1] ?? 0)) / 2 < step - 2);
  const slant = fits ? {} : ({ labelAngle: -90, labelAlign: 'right', labelBaseline: 'middle' } as const);
  return {
    names,
    x: namedAxis('group', 'groups', groups.length, { title: capitalized(noun), labelLimit: 120, ...slant }),
  };
}

/** A field that holds pixels, or whatever else its channel draws, and so needs no scale. */
export const unscaled = (field: string) => ({ ...quantity(field), scale: null }) as const;

/** Four points under a B-spline make an S. */
export const BEND = [0, 0.35, 0.65, 1];
