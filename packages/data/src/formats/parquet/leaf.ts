import type { SchemaElement } from 'hyparquet';
import type { Meaning } from './logical-types';

/** A column of stored values, with its highest levels. */
export interface Leaf extends Meaning {
  readonly element: SchemaElement;
  readonly path: string;
  /** Its place among the chunks of a row group. */
  readonly index: number;
  readonly definition: number;
  readonly repetition: number;
}
