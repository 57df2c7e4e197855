import { isNumeric } from './numbers';
import { isQuantity } from './units';

/** Text that a spreadsheet would run, behind any apostrophes that guard it already. */
const FORMULA = /^'*(?:\s*[=+@-]\s*\S|[\t\r])/;

/** Text as a CSV file may hold it: what a spreadsheet would run as a formula gets a leading apostrophe. */
export const guardFormula = (text: string): string =>
  FORMULA.test(text) && !isNumeric(text) && !isQuantity(text) ? `'${text}` : text;

/** Undoes {@link guardFormula}. */
export const unguardFormula = (text: string): string =>
  text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text;
