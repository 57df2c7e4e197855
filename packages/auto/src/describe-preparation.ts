// What was decided about the input, in words.
import { countOf, formatNumber, type SavedTransform } from '@clusterlens/core';
import { someNames } from '@clusterlens/core/tables';
import type { Analysis } from './result';

const MOST_NAMED = 3;

const stateOf = <State>({ transforms }: Analysis, id: string) =>
  transforms.find((step: SavedTransform) => step.id === id)?.state as State | undefined;

/** How the rows were compared, where that was chosen and is not plain z-scores. */
function comparisonOf(analysis: Analysis): string | false {
  const { kind, settings, columns, ignoredColumns } = analysis;
  if (settings.transforms?.length || settings.distance) return false;
  if (stateOf(analysis, 'tfIdf'))
    return 'Texts are compared by their words, the rarer ones counting for more.';
  if (kind === 'topics') return 'The rows are embeddings, and are compared by their direction.';
  if (kind === 'categories')
    return 'The columns are categories, and rows are compared by the values they share.';
  const components = stateOf<{ axes: unknown[] }>(analysis, 'pca')?.axes.length;
  const unit = stateOf(analysis, 'standard') ? '' : ', with the columns left in their common unit';
  if (components) return `Rows are compared on ${countOf(components, 'principal component')}${unit}.`;
  const used = columns.filter((name) => !ignoredColumns.includes(name));
  const logged = used.filter((_, j) => stateOf<{ columns: unknown[] }>(analysis, 'logTails')?.columns[j]);
  return logged.length > 0 && `Compared on a log scale, for their long tails: ${someNames(logged)}.`;
}

function wildCellsOf({ wildCells }: Analysis): string | false {
  const named = wildCells
    .slice(0, MOST_NAMED)
    .map(({ row, column, value }) => `${formatNumber(value, 6)} in ${column}, row ${row + 1}`);
  const more = wildCells.length - named.length;
  return (
    named.length > 0 &&
    `Treated as missing, being far beyond all other values: ${named.join('; ')}${more ? `; and ${more} more` : ''}.`
  );
}

/** The sentences on how the input was prepared. */
export function describePreparation(analysis: Analysis): (string | false)[] {
  const { ignoredColumns, repeatedRows, imputed, fill } = analysis;
  return [
    comparisonOf(analysis),
    ignoredColumns.length > 0 &&
      `Ignored, as they take no part in any grouping: ${someNames(ignoredColumns)}.`,
    wildCellsOf(analysis),
    repeatedRows > 0 &&
      `Repeated rows count once in the search, and as often as they occur in the sizes: ${countOf(repeatedRows, 'row')}.`,
    imputed > 0 &&
      `Filled in ${fill ? "with their column's median" : 'from similar rows'}: ${countOf(imputed, 'missing cell')}.`,
  ];
}
