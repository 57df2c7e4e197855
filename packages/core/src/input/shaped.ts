// For routines that plugins call in their loops, and users with any data. Rows that already have a checked layout are
// trusted and keep their identity, which shared work depends on. All other data is checked in full.
import { isShared } from '../plugins/shared-work';
import { type Input, toInput } from './input';
import { type Data, type FloatRows, type Points, toCoordinates } from './points';

function isLaidOut(given: unknown, type: Float64ArrayConstructor | Float32ArrayConstructor): boolean {
  const { data, rows, columns } = Object(given);
  return data instanceof type && data.length === rows * columns;
}

/** Coordinates in float64. */
export const asPoints = (data: Data, who: string): Points =>
  isLaidOut(data, Float64Array) ? (data as Points) : toCoordinates(data, who);

/** Coordinates, in float32 if they came so. */
export const asFloatRows = (data: Data, who: string): FloatRows =>
  isLaidOut(data, Float32Array) ? (data as FloatRows) : asPoints(data, who);

/** Rows of any kind. */
export function asInput(data: Data, who: string): Input {
  const isChecked =
    isLaidOut(data, Float64Array) || Object(data).codes instanceof Float64Array || isShared(data);
  return isChecked ? (data as Input) : toInput(data, who);
}
