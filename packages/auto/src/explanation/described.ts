// Which parts of the input the clusters are described by.
import { InputError, type Points } from '@clusterlens/core';
import { type Column, findColumns, type Table } from '@clusterlens/core/tables';
import type { ExplainOptions, Vectorizer } from '@clusterlens/explain';
import { tfIdf } from '@clusterlens/transforms';
import { freeTextOf } from '../preparation/content';
import type { Preparation } from '../preparation/preparation';
import { isByWords } from '../preparation/representation';
import type { AnalyzeOptions } from '../result';

/** So many columns named as one list are an embedding; or so many that are merely numbered, beside a text. */
const EMBEDDING = { listed: 64, besideText: 16 };
const PRIVATE_REASONS: readonly string[] = ['identifier', 'truth', 'date'];

/** What `explainClusters` is given, with one row per input row. */
export interface Described extends Pick<ExplainOptions, 'columns' | 'text' | 'vectorize'> {
  readonly data: Table | Points;
}

const vectorize: Vectorizer = (texts) => {
  try {
    return tfIdf(texts);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Texts without a word in common have no keywords.
    return { points: { columns: 0, starts: [], indices: new Int32Array() }, state: { terms: [] } };
  }
};

/** Whether no single column means anything to a reader. */
function isEmbedding({ original, numericColumns, ignoredColumns }: Preparation, hasText: boolean): boolean {
  if (!original) return false;
  const names = [...numericColumns, ...ignoredColumns];
  if (names.length >= EMBEDDING.listed && names.every((name) => /\[\d+\]$/.test(name))) return true;
  const stems = new Set(names.map((name) => name.replace(/\d+\]?$/, '')));
  const hasBothSigns = original.data.subarray(0, 1000).some((value) => value < 0 && value % 1 !== 0);
  return hasText && names.length >= EMBEDDING.besideText && stems.size === 1 && hasBothSigns;
}

/** The cells that were treated as missing describe nothing. */
function withoutWildCells(columns: readonly Column[], { wildCells }: Preparation): Column[] {
  return columns.map((column) => {
    const own = wildCells.filter((cell) => cell.column === column.name);
    if (own.length === 0 || column.kind !== 'number') return column;
    const values = column.values.slice();
    for (const { row } of own) values[row] = Number.NaN;
    return { ...column, values };
  });
}

/** The columns that made the clusters, if they mean something, and the others that may be shown. */
export function describedBy(prepared: Preparation, options: AnalyzeOptions): Described {
  const { table, features, original } = prepared;
  if (!table) return { data: original ? features.points : { rows: features.inputRows, columns: [] } };

  const { exclude = [], truth, weights } = options;
  const withheld = [...exclude, truth, weights].filter((name) => typeof name === 'string');
  const used = new Set([...features.columns, ...prepared.ignoredColumns]);
  const shown = new Set(table.columns);
  for (const column of withheld.flatMap((name) => findColumns(table, name))) shown.delete(column);
  const isText = ({ name, kind }: Column) => kind === 'text' && used.has(name) && !original;
  const found = freeTextOf({ ...table, columns: [...shown] }, {});
  const byWords = isByWords(prepared.transforms);
  const isOpaque = features.mixed ? byWords : !original || isEmbedding(prepared, found !== undefined);
  const text = byWords ? (table.columns.find(isText) ?? found) : isOpaque ? found : undefined;

  const reasons = new Map(features.setAside.map(({ name, reason }) => [name, reason]));
  const columns = [...shown].filter((column) => {
    const reason = reasons.get(column.name);
    if (used.has(column.name) || column === text) return !isOpaque || column === text;
    return reason ? !PRIVATE_REASONS.includes(reason) : !features.distances;
  });
  return {
    data: { ...table, columns: withoutWildCells(columns, prepared) },
    columns: isOpaque ? [] : features.columns,
    ...(text && { text: text.name, vectorize }),
  };
}
