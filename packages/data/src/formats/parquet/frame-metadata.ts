// Parquet has no type for an index, a period or a duration. pandas and Arrow say so beside the schema.
import type { Role } from '@clusterlens/core/tables';
import type { FileMetaData } from 'hyparquet';
import { dateText } from '../times';
import { viewOf } from './runs';

/** What a data frame's writer says of one column. */
export interface FrameColumn {
  readonly role: Role;
  /** How to show its numbers. */
  readonly spell?: (value: number) => string;
}

interface PandasMetadata {
  index_columns: unknown[];
  columns: {
    field_name?: string;
    name: string;
    pandas_type: string;
    numpy_type: string;
    metadata?: { ordered?: boolean };
  }[];
}

const INDEX: FrameColumn = { role: { reason: 'identifier', detail: "the data frame's index" } };
const DURATIONS: FrameColumn = { role: { reason: 'date', detail: 'durations' } };
const CATEGORIES: FrameColumn = { role: { reason: 'category', detail: 'categories' } };
/** In Arrow's Schema.fbs: the tag of the type Duration, and the slots of the fields that lead to it. */
const ARROW = { duration: 18, header: 2, fields: 1, name: 0, type: 2 };

/** A period counts from 1970. Those of the calendar are spelt as pandas prints them. */
function periodText(frequency: string): FrameColumn['spell'] {
  const yearOf = (count: number, each: number) => 1970 + Math.floor(count / each);
  const partOf = (count: number, each: number) => String((((count % each) + each) % each) + 1);
  if (/^[AY](-|$)/.test(frequency)) return (years) => String(1970 + years);
  if (/^Q(-|$)/.test(frequency)) return (count) => `${yearOf(count, 4)}Q${partOf(count, 4)}`;
  if (frequency === 'M') return (count) => `${yearOf(count, 12)}-${partOf(count, 12).padStart(2, '0')}`;
  return frequency === 'D' ? dateText : undefined;
}

function* pandasColumns(json: string): Generator<[string, FrameColumn]> {
  const { columns, index_columns: indices }: PandasMetadata = JSON.parse(json);
  for (const { name, field_name: field = name, pandas_type, numpy_type, metadata } of columns) {
    const frequency = /^period\[(.*)\]$/.exec(numpy_type)?.[1];
    if (frequency)
      yield [field, { role: { reason: 'date', detail: 'periods' }, spell: periodText(frequency) }];
    else if (numpy_type.startsWith('timedelta')) yield [field, DURATIONS];
    else if (indices.includes(field) && !numpy_type.startsWith('datetime')) yield [field, INDEX];
    else if (pandas_type === 'categorical' && !metadata?.ordered) yield [field, CATEGORIES];
  }
}

/** Arrow's schema is a FlatBuffer, of which only each field's name and type are needed. */
function* arrowColumns(base64: string): Generator<[string, FrameColumn]> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const view = viewOf(bytes);
  const follow = (at: number) => at + view.getUint32(at, true);
  const slot = (table: number, index: number) =>
    table + view.getUint16(table - view.getInt32(table, true) + 4 + 2 * index, true);
  const message = follow(view.getInt32(0, true) === -1 ? 8 : 4);
  const fields = follow(slot(follow(slot(message, ARROW.header)), ARROW.fields));
  for (let j = 1; j <= view.getUint32(fields, true); j++) {
    const field = follow(fields + 4 * j);
    if (view.getUint8(slot(field, ARROW.type)) !== ARROW.duration) continue;
    const name = follow(slot(field, ARROW.name));
    yield [
      new TextDecoder().decode(bytes.subarray(name + 4, name + 4 + view.getUint32(name, true))),
      DURATIONS,
    ];
  }
}

/** The columns that a data frame's writer describes, by name. */
export function frameColumns({
  key_value_metadata: entries = [],
  schema,
}: FileMetaData): Map<string, FrameColumn> {
  const read = (wanted: string, columnsOf: typeof pandasColumns) =>
    entries.flatMap(({ key, value }) => (key === wanted && value ? [...columnsOf(value)] : []));
  // An unnamed index keeps its name when another program copies the file and drops the metadata.
  const unnamed = schema.flatMap(({ name }) =>
    /^__(index_level_\d+|null_dask_index)__$/.test(name) ? [[name, INDEX] as const] : [],
  );
  return new Map([...unnamed, ...read('ARROW:schema', arrowColumns), ...read('pandas', pandasColumns)]);
}
