import { describeValue, InputError } from '@clusterlens/core';
import type { NumberColumn } from '@clusterlens/core/tables';
import type { SavedModel } from './format';
import { leadingSteps } from './leading-steps';

/** The usual size of a column's fitted values, where the model keeps a trace of it. */
function fittedSize({ transforms, columns }: SavedModel, j: number): number {
  const { scaling, gower } = leadingSteps(transforms, columns.length);
  const coding = gower?.[j];
  if (coding && 'range' in coding) return Math.abs(coding.min) + coding.range / 2;
  return scaling.method !== 'none' ? Math.hypot(scaling.center[j], scaling.spread[j]) : NaN;
}

function sizeOf({ values }: NumberColumn): number {
  const present = values.filter((value) => !Number.isNaN(value));
  return Math.sqrt(present.reduce((sum, value) => sum + value * value, 0) / present.length);
}

/**
 * Refuses a new column that is in another unit than the model's column `j`. The usual case is a percentage:
 * text holds `20%`, which is 20, where a workbook holds 0.2 with no sign at all.
 */
export function checkUnit(model: SavedModel, j: number, column: NumberColumn, source: string): void {
  const [fitted, given] = [model.units?.[j], column.unit];
  const who = `${source}: column ${describeValue(column.name)}`;
  if (fitted && given && fitted !== given)
    throw new InputError(`${who} is in ${given}, but the model was fitted on ${fitted}. Convert it first.`);
  if ((fitted === '%') === (given === '%')) return;
  // Ten is halfway, by ratio, between the same size and a hundred times it.
  const ratio = sizeOf(column) / fittedSize(model, j);
  if (fitted === '%' && ratio > 0 && ratio < 1 / 10)
    throw new InputError(
      `${who} seems to hold fractions, but the model was fitted on percentages. Write 0.2 as 20%, as saving a workbook as CSV does.`,
    );
  if (given === '%' && ratio > 10)
    throw new InputError(
      `${who} holds percentages, but the model seems to have been fitted on fractions. Write 20% as 0.2.`,
    );
}
