import { formatNumber, InputError } from '@clusterlens/core';
import { checkShape, LIMITS, type Role } from '@clusterlens/core/tables';
import {
  type ColumnMetaData,
  type FileMetaData,
  parquetSchema,
  type RowGroup,
  type SchemaTree,
} from 'hyparquet';
import { frameColumns } from './frame-metadata';
import type { Leaf } from './leaf';
import { type Meaning, meaningOf } from './logical-types';
import { isSupported } from './pages';

/** A column as its writer saw it: one leaf, or a list or record of them. */
export interface Field {
  readonly name: string;
  readonly tree: SchemaTree;
  /** None if it cannot be read. */
  readonly leaves: readonly Leaf[];
  readonly role?: Role;
}

const UNREADABLE: Role = { reason: 'empty', detail: 'stored in a way that cannot be read' };
const DEEPEST = 100;

function leavesOf(tree: SchemaTree, definition = 0, repetition = 0): Omit<Leaf, keyof Meaning | 'index'>[] {
  const { element, children, path } = tree;
  if (path.length > DEEPEST) throw new Error('its columns are nested too deeply');
  if (element.name === undefined) throw new Error('a column has no name');
  const defined = definition + Number(element.repetition_type !== 'REQUIRED');
  const repeated = repetition + Number(element.repetition_type === 'REPEATED');
  if (children.length > 0) return children.flatMap((child) => leavesOf(child, defined, repeated));
  if (!element.type) throw new Error(`${element.name} has no type`);
  return [{ element, path: path.join('.'), definition: defined, repetition: repeated }];
}

/** A leaf's chunk in a row group. One that is encrypted or lies in another file has none. */
export function chunkOf({ columns }: RowGroup, { index, path }: Leaf): ColumnMetaData | undefined {
  const { file_path, crypto_metadata, meta_data: chunk } = columns[index];
  if (file_path || crypto_metadata) return undefined;
  if (!chunk?.codec || chunk.path_in_schema.join('.') !== path)
    throw new Error(`its entry for ${path} is broken`);
  return chunk;
}

/** The file's columns. `asWritten` spells numbers for people, where otherwise they stay numbers. */
export function fieldsOf(metadata: FileMetaData, asWritten: boolean): Field[] {
  const described = frameColumns(metadata);
  let index = 0;
  return parquetSchema(metadata).children.map((tree) => {
    const { name } = tree.element;
    const { role, spell } = described.get(name) ?? {};
    const leaves = leavesOf(tree).map((leaf) => {
      const isEncoded =
        tree.element.logical_type?.type === 'VARIANT' && /^(metadata|value)$/.test(leaf.element.name);
      const meaning: Meaning = isEncoded
        ? { convert: (stored) => stored }
        : meaningOf(leaf.element, asWritten);
      const spelt: Meaning['convert'] | undefined =
        spell && ((stored) => Array.from(meaning.convert(stored) as number[], spell));
      return { ...leaf, ...meaning, convert: spelt ?? meaning.convert, index: index++ };
    });
    const isReadable = leaves.every((leaf) =>
      metadata.row_groups.every((group) => {
        const chunk = chunkOf(group, leaf);
        return chunk && isSupported(chunk);
      }),
    );
    if (!isReadable) return { name, tree, leaves: [], role: UNREADABLE };
    return { name, tree, leaves, role: role ?? (leaves.length === 1 ? leaves[0].role : undefined) };
  });
}

/** Refuses counts that disagree, or are above the limits, before anything is allocated for them. */
export function checkCounts({ num_rows, row_groups }: FileMetaData, fields: readonly Field[]): void {
  let [rows, values, texts] = [0n, 0n, 0n];
  for (const group of row_groups) {
    rows += group.num_rows;
    for (const leaf of fields.flatMap(({ leaves }) => leaves)) {
      const count = chunkOf(group, leaf)?.num_values ?? 0n;
      const isPossible = leaf.repetition > 0 ? count >= group.num_rows : count === group.num_rows;
      if (!isPossible || count < 0n) throw new Error(`its counts for ${leaf.path} disagree`);
      values += count;
      if (leaf.role || /^(BYTE_ARRAY|BOOLEAN)$/.test(String(leaf.element.type))) texts += count;
    }
  }
  if (rows !== num_rows || rows < 0n) throw new Error('its counts of rows disagree');
  checkShape(Number(rows), fields.length);
  checkShape(Number(values) / LIMITS.columns, LIMITS.columns);
  if (texts > LIMITS.parquetTexts) {
    throw new InputError(
      `has more than the limit of ${formatNumber(LIMITS.parquetTexts)} cells that are no numbers. Pass a sample of its rows, or fewer columns.`,
    );
  }
}
