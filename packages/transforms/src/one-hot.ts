import { defineTransform, describeValue, InputError, type Points } from '@clusterlens/core';
import { type Column, findColumn, type Table } from '@clusterlens/core/tables';
import { requireMemory } from '@clusterlens/core-linalg';

/** A category, or `null` for a missing cell. */
type Level = string | null;

/** One column of the table. Without `levels`, its numbers pass through. */
interface Coding {
  readonly name: string;
  readonly levels?: readonly Level[];
  /** Rarer categories, and new ones, share one further indicator. */
  readonly hasOthers?: boolean;
}

/** What `oneHot` learns. */
export interface OneHotState {
  readonly codings: readonly Coding[];
  /** The name of each column that it gives, such as `city = Oslo`. */
  readonly names: readonly string[];
}

const levelOf = (cell: number | Level): Level => (cell === null || Number.isNaN(cell) ? null : String(cell));

function codingOf({ name, kind, values }: Column, maxLevels: number): Coding {
  const counts = new Map<Level, number>();
  for (const level of Array.from<number | Level, Level>(values, levelOf))
    counts.set(level, (counts.get(level) ?? 0) + 1);
  const inOrder = (a: Level, b: Level) =>
    a === null ? 1 : b === null ? -1 : kind === 'number' ? Number(a) - Number(b) : a < b ? -1 : 1;
  const hasOthers = counts.size > maxLevels;
  const commonest = [...counts]
    .sort(([a, m], [b, n]) => n - m || inOrder(a, b))
    .slice(0, maxLevels - Number(hasOthers));
  return { name, levels: commonest.map(([level]) => level).sort(inOrder), hasOthers };
}

const namesOf = ({ name, levels, hasOthers }: Coding): string[] =>
  levels
    ? [...levels.map((level) => level ?? '(missing)'), ...(hasOthers ? ['(other)'] : [])].map(
        (level) => `${name} = ${level}`,
      )
    : [name];

function encode({ codings, names }: OneHotState, table: Table): Points {
  const [rows, columns] = [table.rows, names.length];
  requireMemory('oneHot', 8 * rows * columns, 'Lower maxLevels.');
  const data = new Float64Array(rows * columns);
  let first = 0;
  for (const coding of codings) {
    const { name, levels, hasOthers } = coding;
    const { values } = findColumn(table, name);
    const places = new Map(levels?.map((level, at) => [level, at]));
    for (let i = 0; i < rows; i++) {
      const cell = values[i];
      if (levels) {
        const place = places.get(levelOf(cell));
        if (place !== undefined || hasOthers) data[i * columns + first + (place ?? levels.length)] = 1;
      } else if (Number.isFinite(cell)) data[i * columns + first] = cell as number;
      else {
        throw new InputError(
          `oneHot: row ${i + 1} of "${name}" is ${levelOf(cell) === null ? 'missing' : describeValue(cell)}. Fill it with a number, or list the column in categorical.`,
        );
      }
    }
    first += namesOf(coding).length;
  }
  return { data, rows, columns };
}

/**
 * One column of 0 and 1 for each category, in sorted order; numbers pass through. A missing cell is a category too.
 * A new category has no 1, unless the column has an indicator for others.
 * @param data A table, records, or rows of cells.
 * @example
 * const { points, state } = oneHot([{ age: 20, city: 'Oslo' }, { age: 30, city: 'Lima' }]);
 * state.names; // ['age', 'city = Lima', 'city = Oslo']
 */
export const oneHot = defineTransform({
  id: 'oneHot',
  title: 'One-hot coding',
  description: 'Turns each category into a column of 0 and 1. Numbers pass through.',
  module: import.meta.url,
  takes: 'table',
  options: {
    categorical: {
      type: 'list',
      of: { type: 'string' },
      default: [],
      description: 'Columns of numbers that are categories',
    },
    maxLevels: {
      type: 'integer',
      default: 100,
      min: 2,
      description: 'The most indicators of one column; the rarest categories share one',
    },
  },
  fit(table, { categorical, maxLevels }): OneHotState {
    const listed = categorical.map((name) => findColumn(table, name));
    const codings = table.columns.map((column) =>
      column.kind === 'number' && !listed.includes(column)
        ? { name: column.name }
        : codingOf(column, maxLevels),
    );
    return { codings, names: codings.flatMap(namesOf) };
  },
  apply: encode,
});
