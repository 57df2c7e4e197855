import { formatNumber } from '../../format';
import { describeValue } from '../../wording';
import { type ColumnReader, FEW_WORDS, type Reading } from './column-reader';
import { type Decimal, isNumeric } from './numbers';

/** The reading that a column's cells call for, and what keeps a numeric column from being numbers. */
export interface Verdict extends Reading {
  readonly problem?: { readonly place: number; readonly message: string };
}

/** The mark that a column's own cells prove. Where they prove both, the commoner one. */
function provenDecimal({ proof, reading, numberCount }: ColumnReader): Decimal | undefined {
  const other = reading.decimal === 'point' ? 'comma' : 'point';
  if (proof[reading.decimal] === 0) return proof[other] > 0 ? other : undefined;
  return proof[other] > numberCount ? other : reading.decimal;
}

/** The mark for a column whose every marked cell is like 1,234, when no other column settles it. */
function likelyDecimal({ ambiguous, seen }: ColumnReader, delimiter?: string): Decimal | undefined {
  const grouped = seen.trailingZero && seen.unmarked;
  if (ambiguous.text.includes(','))
    return grouped || /^[(-]?[$£¥₹]/.test(ambiguous.text) ? 'point' : undefined;
  if (delimiter === ';') return grouped ? 'comma' : undefined;
  return grouped && delimiter === '\t' ? undefined : 'point';
}

function judgeWords({ words, distinctWords, numberCount }: ColumnReader, decimal: Decimal): Verdict {
  const fewWords = distinctWords.size <= FEW_WORDS && words.count <= numberCount;
  const mixedStyles = isNumeric(words.text) && [...distinctWords].every(isNumeric);
  if (!fewWords && !mixedStyles && words.count > numberCount / 5) return { decimal, asText: true };
  const more = words.count > 1 ? ` (and ${formatNumber(words.count - 1)} more)` : '';
  const fault = mixedStyles
    ? `has another decimal mark, currency or unit than the column is read with${more}. Write the column one way, check --decimal`
    : `is not a finite number${more}. Correct it, count it as missing with --na ${describeValue(words.text)}`;
  const message = `${describeValue(words.text)} ${fault}, or leave the column out with --exclude.`;
  return { decimal, asText: true, problem: { place: words.place, message } };
}

/** Judges all columns together, because one column's 2,5 settles another's 1,234. */
export function judgeColumns(
  readers: readonly ColumnReader[],
  given?: Decimal,
  delimiter?: string,
): Verdict[] {
  const numeric = readers.filter(
    ({ words, proof, numberCount }) => words.count <= numberCount + proof.point + proof.comma,
  );
  const proven = new Set(numeric.flatMap((reader) => provenDecimal(reader) ?? []));
  const [shared] = proven.size === 1 ? proven : [];
  return readers.map((reader) => {
    const { ambiguous, words, reading } = reader;
    const fallback = ambiguous.count > 0 ? (shared ?? likelyDecimal(reader, delimiter)) : reading.decimal;
    const decimal = given ?? provenDecimal(reader) ?? fallback;
    if (decimal && decimal !== reading.decimal) return { decimal, asText: false };
    if (words.count > 0) return judgeWords(reader, reading.decimal);
    if (decimal) return { decimal, asText: false };
    const [large, small] = ambiguous.text.includes(',') ? ['point', 'comma'] : ['comma', 'point'];
    const message = `${describeValue(ambiguous.text)} is ambiguous. Pass --decimal ${large} if the mark separates thousands, or --decimal ${small} if it starts the decimals.`;
    return { decimal: reading.decimal, asText: true, problem: { place: ambiguous.place, message } };
  });
}

/** The mark that numbers added to the file must have, so that its cells such as 1,234 keep their meaning. */
export function decimalOf(readers: readonly ColumnReader[]): Decimal | undefined {
  const numeric = readers.filter(({ reading }) => !reading.asText);
  const leaning = numeric.find((reader) => reader.ambiguous.count > 0 && !provenDecimal(reader));
  return (leaning ?? numeric.find(provenDecimal))?.reading.decimal;
}
