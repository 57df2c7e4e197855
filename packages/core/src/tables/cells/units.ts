import { type Decimal, isNumeric, parseNumber } from './numbers';
import { MISSING_NUMBER } from './words';

const isAbsent = (text: string | null) => text === null || MISSING_NUMBER.test(text);

const QUANTITY =
  /^(.*\d)\s?([kcmµn]?m[²³23]?|[kmµ]?g|m?[lL]|m?s|min|h|hrs|days|months|years|yrs|lbs?|oz|ft|in|mi|mph|km\/h|°[CF]?|k?Wh?|kcal|[kMG]B|bpm|ppm)$/;

/** Whether text is a number with a unit, such as `-0.95 kg`. */
export const isQuantity = (text: string): boolean => isNumeric(QUANTITY.exec(text.trim())?.[1]);

/** The row of the first cell that is out of line, where nearly all are numbers with one unit. Otherwise −1. */
export function strayAmongQuantities(texts: readonly (string | null)[]): number {
  const unitOf = (text: string | null) =>
    text !== null && isQuantity(text) ? QUANTITY.exec(text)?.[2] : undefined;
  const units = texts.slice(0, 100).filter(Boolean).map(unitOf);
  const unit = units.toSorted()[units.length >> 1];
  if (!unit || units.filter((own) => own === unit).length < 0.9 * units.length) return -1;
  return texts.findIndex((text) => !isAbsent(text) && unitOf(text) !== unit);
}

/** Text such as `12.5 kg` as numbers, if every cell has the same unit. `usual` settles cells such as `1,234 kg`. */
export function readQuantities(texts: readonly (string | null)[], usual?: Decimal) {
  const unit = QUANTITY.exec(texts.find((text) => !isAbsent(text)) ?? '')?.[2];
  if (!unit || !texts.every((text) => isAbsent(text) || QUANTITY.exec(text ?? '')?.[2] === unit))
    return undefined;
  const [first, second] = (['point', 'comma'] as const)
    .map((decimal) => ({
      decimal,
      values: Float64Array.from(texts, (text) =>
        parseNumber(text?.slice(0, -unit.length).trim() ?? '', decimal),
      ),
    }))
    .filter(({ values }) => values.every((value, i) => isAbsent(texts[i]) || Number.isFinite(value)));
  if (!second) return first && { ...first, unit };
  if (first.values.every((value, i) => Object.is(value, second.values[i])))
    return { values: first.values, unit };
  return usual && { ...(usual === 'point' ? first : second), unit };
}
