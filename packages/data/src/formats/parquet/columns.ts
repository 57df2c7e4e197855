import { type Cell, type ColumnCells, Fields, toCell } from '@clusterlens/core/tables';
import { assembleColumn } from 'hyparquet/src/assemble.js';
import { DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { isListLike } from 'hyparquet/src/schema.js';
import { columnsOfRows } from '../columns';
import type { Leaf } from './leaf';
import type { Page } from './pages';
import type { Field } from './schema';

/** A flat leaf's values with the missing ones put back. */
function withGaps<Values extends Cell[] | Float64Array>(
  filled: Values,
  { values, definitions }: Page,
  leaf: Leaf,
) {
  for (let row = 0, at = 0; at < values.length; row++) {
    if (definitions[row] === leaf.definition) filled[row] = values[at++];
  }
  return filled;
}

function flatColumn(page: Page, leaf: Leaf): ColumnCells {
  const { values, definitions } = page;
  const rows = definitions.length;
  if (Array.isArray(values)) return { cells: withGaps(Array<Cell>(rows).fill(null), page, leaf) };
  if (values.length === rows) return { numbers: values as Float64Array };
  return { numbers: withGaps(new Float64Array(rows).fill(Number.NaN), page, leaf) };
}

/** Whether each row is a list of numbers, all of one length and none missing. */
function areVectors({ values, repetitions }: Page, rows: number): boolean {
  if (Array.isArray(values) || values.length !== repetitions.length || values.length % rows !== 0)
    return false;
  for (let at = 0; at < values.length; at += values.length / rows) if (repetitions[at] !== 0) return false;
  return true;
}

/** Turns one field's values into columns of the table. A list or a record may bring new ones in any batch. */
export class FieldColumns {
  readonly #nested = new Fields('row');
  readonly #isFlat: boolean;

  constructor(readonly field: Field) {
    const { tree, leaves } = field;
    const { element } = tree;
    const isJson = element.converted_type === 'JSON' || element.logical_type?.type === 'JSON';
    this.#isFlat =
      leaves.length === 0 || (tree.children.length === 0 && leaves[0].repetition === 0 && !isJson);
  }

  /** The names of its columns so far. */
  get names(): readonly string[] {
    return this.#isFlat ? [this.field.name] : this.#nested.header;
  }

  /** The cells of `rows` rows from `firstPlace` on, given each leaf's values, in the order of `names`. */
  read(pages: readonly Page[], rows: number, firstPlace: number): (ColumnCells | undefined)[] {
    const { name, tree, leaves } = this.field;
    if (this.#isFlat) return leaves.map((leaf) => flatColumn(pages[0], leaf));
    const flatten = (value: unknown, row: number) => this.#nested.flatten([name], [value], firstPlace + row);
    const isPlainList =
      isListLike(tree) && leaves.length === 1 && tree.count <= 3 && leaves[0].repetition === 1;
    if (isPlainList && areVectors(pages[0], rows)) {
      const values = pages[0].values as Float64Array;
      const length = values.length / rows;
      // The first list claims its columns. If it is given one cell instead, it is no vector.
      const start = flatten(values.subarray(0, length), 0).findIndex((cell) => typeof cell === 'number');
      if (start >= 0) return [...Array(start), ...columnsOfRows(values, length)];
    }
    const stored = leaves.map(({ path }, j) => {
      const { values, definitions: definitionLevels, repetitions: repetitionLevels } = pages[j];
      return [path, { data: Array.of(values), skipped: 0, definitionLevels, repetitionLevels }] as const;
    });
    const flat = Array.from(assembleColumn(tree, new Map(stored), DEFAULT_PARSERS, 0, rows), flatten);
    return this.names.map((_, j) => ({ cells: flat.map((row) => toCell(row[j])) }));
  }
}
