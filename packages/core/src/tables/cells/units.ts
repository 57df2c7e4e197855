import { type Decimal, parseNumber } from './numbers';

const QUANTITY =
  /^(.*\d)\s?([kcmµn]?m[²³23]?|[kmµ]?g|m?[lL]|m?s|min|h|hrs|days|months|years|yrs|lbs?|oz|ft|in|mi|mph|km\/h|°[CF]?|k?Wh?|kcal|[kMG]B|bpm|ppm)$/;

/** Text such as `12.5 kg` as numbers, if every cell has the same unit and the decimal mark is beyond doubt. */
export function readQuantities(texts: readonly (string | null)[], decimal?: Decimal) {
  const unit = QUANTITY.exec(texts.find(Boolean) ?? '')?.[2];
  if (!unit || !texts.every((text) => text === null || QUANTITY.exec(text)?.[2] === unit)) return undefined;
  const marks = decimal ? [decimal] : (['point', 'comma'] as const);
  const [values, other = values] = marks
    .map((mark) =>
      Float64Array.from(texts, (text) => parseNumber(text?.slice(0, -unit.length).trim() ?? '', mark)),
    )
    .filter((numbers) => numbers.every((value, i) => texts[i] === null || Number.isFinite(value)));
  return values?.every((value, i) => Object.is(value, other[i])) ? { values, unit } : undefined;
}
