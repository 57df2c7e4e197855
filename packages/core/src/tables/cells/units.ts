import { type Decimal, isNumeric, parseNumber } from './numbers';

const QUANTITY =
  /^(.*\d)\s?([kcmµn]?m[²³23]?|[kmµ]?g|m?[lL]|m?s|min|h|hrs|days|months|years|yrs|lbs?|oz|ft|in|mi|mph|km\/h|°[CF]?|k?Wh?|kcal|[kMG]B|bpm|ppm)$/;

/** Whether text is a number with a unit, such as `-0.95 kg`. */
export const isQuantity = (text: string): boolean => isNumeric(QUANTITY.exec(text.trim())?.[1]);

/** Text such as `12.5 kg` as numbers, if every cell has the same unit. `usual` settles cells such as `1,234 kg`. */
export function readQuantities(texts: readonly (string | null)[], usual?: Decimal) {
  const unit = QUANTITY.exec(texts.find(Boolean) ?? '')?.[2];
  if (!unit || !texts.every((text) => text === null || QUANTITY.exec(text)?.[2] === unit)) return undefined;
  const [first, second] = (['point', 'comma'] as const)
    .map((decimal) => ({
      decimal,
      values: Float64Array.from(texts, (text) =>
        parseNumber(text?.slice(0, -unit.length).trim() ?? '', decimal),
      ),
    }))
    .filter(({ values }) => values.every((value, i) => texts[i] === null || Number.isFinite(value)));
  if (!second) return first && { ...first, unit };
  if (first.values.every((value, i) => Object.is(value, second.values[i])))
    return { values: first.values, unit };
  return usual && { ...(usual === 'point' ? first : second), unit };
}
