import type { Cell, Role } from './grid';

/** How to read a file. Each is found from the file itself when left out. */
export interface ReadOptions {
  /** What messages call the input. Defaults to the path or the file's name. */
  readonly name?: string;
  /** What separates cells: one character, or `comma`, `semicolon`, `tab`, `pipe` or `space`. */
  readonly delimiter?: string;
  /** Whether `1,234` is above a thousand (`point`) or just above one (`comma`). */
  readonly decimal?: 'point' | 'comma';
  /** Whether the first row names the columns. */
  readonly header?: boolean;
  /** Lines to pass over before the table starts. */
  readonly skip?: number;
  /** The sheet of a workbook, by name or by position from 1. */
  readonly sheet?: string | number;
  /** Further words that mean a missing cell. */
  readonly na?: readonly string[];
  /** The text encoding, such as `utf-8` or `windows-1250`. */
  readonly encoding?: string;
  /** Turn the table, whose samples are its columns. */
  readonly transpose?: boolean;
}

/** A column of numbers. A missing cell is NaN. */
export interface NumberColumn {
  readonly name: string;
  readonly kind: 'number';
  readonly values: Float64Array;
  /** The file writes these with leading zeros or a dialling code's plus, as codes are written. */
  readonly zeroPadded?: boolean;
  /** What the file writes with the numbers, such as `%`, `$` or `kg`. */
  readonly unit?: string;
  readonly role?: Role;
}

/** A column of words or dates. A missing cell is null. */
export interface TextColumn {
  readonly name: string;
  readonly kind: 'text' | 'date';
  readonly values: readonly (string | null)[];
  /** Why a column that looks numeric could not be read as numbers. Using it as a measurement throws this. */
  readonly problem?: string;
  /** The `problem` is with vectors, which are never passed over in favour of the columns beside them. */
  readonly holdsVectors?: boolean;
  readonly role?: Role;
}

/** One named column of a {@link Table}. */
export type Column = NumberColumn | TextColumn;

/** Where a table's cells can be read again as they were written, which costs less than holding them twice. */
export interface Origin {
  readonly source: string | Blob;
  /** When the file at that path was last changed. */
  readonly modified?: number;
  readonly options: ReadOptions;
  /** The names as written, '' where there is none. */
  readonly header: readonly string[];
}

/** How a file writes its cells, so that what is written from it can do the same. */
export interface Dialect {
  readonly delimiter?: string;
  readonly decimal?: 'point' | 'comma';
  readonly byteOrderMark?: boolean;
}

/** Named columns of equal length. Plain data, so it can be sent to a worker. */
export interface Table {
  readonly rows: number;
  readonly columns: readonly Column[];
  /** The file or data set that it came from. */
  readonly name?: string;
  /** What the reader decided that a user should know, such as a title or a totals row left out. */
  readonly notes?: readonly string[];
  /** Where each row is in its file, for messages: `unit` is "line", "row" or "record". */
  readonly places?: { readonly unit: string; readonly numbers: ArrayLike<number> };
  readonly dialect?: Dialect;
  /** A file to read again, or the cells of records that hold numbers as text. */
  readonly origin?:
    | Origin
    | { readonly header: readonly string[]; readonly cells: readonly (readonly Cell[])[] };
}

/** Tells a {@link Table} from rows of numbers, points and records. */
export const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && 'columns' in value && Array.isArray(value.columns);
