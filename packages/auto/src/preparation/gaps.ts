// Missing and wild cells are filled from similar rows, so that a row is labelled from the cells it has.
import { indicesBelow, type Points, type SavedTransform } from '@clusterlens/core';
import type { NumberColumn } from '@clusterlens/core/tables';
import { columnOf } from '@clusterlens/core-linalg';
import { impute } from '@clusterlens/transforms';
import { fencesOf, isWild } from '@clusterlens/transforms/internal';
import type { WildCell } from '../result';
import type { Selection } from './select';

/** Among more columns than this, one cell cannot hide the groups. */
const MOST_COLUMNS = 200;

/** A selection whose points have no gaps, though its `original` still has. */
export interface Filled extends Selection {
  /** The step that fills new rows alike, if there were gaps. */
  readonly filling?: SavedTransform;
  /** The places of the rows that had none. */
  readonly complete?: Int32Array;
  readonly wildCells: WildCell[];
}

const hasGaps = ({ data }: Points) => {
  for (let at = 0; at < data.length; at++) if (Number.isNaN(data[at])) return true;
  return false;
};

/** Fills the selection's missing cells and, with `wild`, those that lie far beyond their column. */
export function fillGaps(selection: Selection, wild: boolean, seed: number): Filled {
  const { features, kept, original } = selection;
  const { points, columns: names } = features;
  const mayBeWild = wild && names.length <= MOST_COLUMNS;
  if (!original || !(mayBeWild || hasGaps(points))) return { ...selection, wildCells: [] };

  const columns = names.map(
    (name, j): NumberColumn => ({ name, kind: 'number', values: columnOf(points, j) }),
  );
  const wildCells: WildCell[] = [];
  const lacking = new Uint8Array(points.rows);
  let [{ data }, imputed] = [points, 0];
  for (const [j, { name, values }] of columns.entries()) {
    const fences = mayBeWild ? fencesOf(values) : {};
    for (let row = 0; row < values.length; row++) {
      if (isWild(values[row], fences)) {
        if (wildCells.push({ row: kept[row], column: name, value: values[row] }) === 1) data = data.slice();
        data[row * names.length + j] = Number.NaN;
      } else if (Number.isNaN(values[row])) imputed++;
      else continue;
      lacking[row] = 1;
    }
  }
  if (!lacking.includes(1)) return { ...selection, wildCells };
  const filled = impute(
    { rows: points.rows, columns },
    { from: 'similar', wild: wildCells.length > 0, seed },
  );
  return {
    ...{ ...selection, wildCells, filling: filled.save(), original: { ...points, data } },
    features: { ...features, points: filled.points, imputed },
    complete: indicesBelow(points.rows).filter((row) => !lacking[row]),
  };
}
