import {
  createRandom,
  type Data,
  formatNumber,
  type Label,
  type Labels,
  type Points,
  stratifiedSample,
  toCoordinates,
} from '@clusterlens/core';
import { withUnassignedFilled } from '@clusterlens/core/internal';
import { checkList } from '../checks';
import type { ClusterPlotOptions } from '../spec/figure';
import { type Grouping, groupRows, type Naming } from './groups';

/** The options of plots that draw the data itself. */
export interface DataPlotOptions extends ClusterPlotOptions {
  /** The name of each column. */
  columns?: readonly string[];
}

/** The options of plots that draw one point per row. */
export interface ScatterOptions extends DataPlotOptions {
  /** A known class for each row, drawn as the shape of its point. `null` where it is not known. */
  classes?: ArrayLike<Label | null>;
  /** A name for each row, for its tooltip. The spec and the SVG then hold these names, though no picture shows them. */
  rowNames?: readonly string[];
}

/** Checked data with its rows grouped. */
export interface GroupedData extends Grouping {
  readonly points: Points;
  readonly columns: readonly string[];
  readonly noun: string;
}

/** Checks the data, labels and names of a plot that has room for `limit` clusters. */
export function groupData(
  naming: Naming,
  data: Data,
  labels: Labels,
  options: ScatterOptions,
  limit: number,
): GroupedData {
  const { who } = naming;
  const points = toCoordinates(withUnassignedFilled(data, labels), who);
  checkList(who, 'columns', options.columns, points.columns, 'column');
  checkList(who, 'classes', options.classes, points.rows, 'row');
  checkList(who, 'rowNames', options.rowNames, points.rows, 'row');
  const columns = Array.from({ length: points.columns }, (_, j) =>
    String(options.columns?.[j] ?? `Column ${j + 1}`),
  );
  return { points, columns, noun: naming.noun, ...groupRows(naming, labels, limit, points.rows) };
}

/** The rows to draw: all of them, or a seeded sample of about `limit` in which every group appears. */
export function sampleRows({ groups, places }: Grouping, limit: number): { rows: number[]; note: string } {
  const total = groups.reduce((sum, { size }) => sum + size, 0);
  const size = Math.min(1, limit / total) * places.length;
  const rows = Array.from(stratifiedSample(places, groups.length, size, createRandom()));
  const note = `Shows a sample of ${formatNumber(rows.length)} of the ${formatNumber(total)} rows.`;
  return { rows, note: rows.length < total ? note : '' };
}
