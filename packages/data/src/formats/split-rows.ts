import Papa from 'papaparse';

const QUOTED = '"[^"]*(?:""[^"]*)*';
const literal = (cell: string) => `"${cell.replaceAll('"', '""')}"`;

/** Makes single spaces of aligned ones. Here a quoted cell ends on its line, so a lone `"` is a word like any other. */
function tidySpaces(text: string): string {
  if (!/[\t"]| {2}|^ | $/m.test(text)) return text;
  // R escapes a quote with a backslash.
  const doubled = text.replace(/\\"(?![ \n])|\\"(?= [^"\n]*[^"\s]")/g, '""');
  const cellOrGap = /(?<!\S)(?:("[^"\n]*(?:""[^"\n]*)*")(?!\S)|("\S*))|^[ \t]+|[ \t]+$|([ \t]+)/gm;
  return doubled.replace(
    cellOrGap,
    (_, quoted, stray, gap) => quoted ?? (stray ? literal(stray) : gap ? ' ' : ''),
  );
}

/**
 * Takes out the padding that would hide an opening quote. Only CSV proper is sure to escape its quotes: between
 * other delimiters, a quote that does not enclose its cell is part of it.
 */
function tidyQuotes(text: string, delimiter: string, isLast: boolean): string {
  const between = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  if (',;'.includes(delimiter))
    return text.includes(' "')
      ? text.replace(new RegExp(`(^|${between}) *(${QUOTED}"?)`, 'gm'), '$1$2')
      : text;
  const closed = `" *(?=${between}|\\n)${isLast ? '' : '|(?![^])'}`;
  const cell = new RegExp(`(^|${between})(?: *(${QUOTED}(?:${closed}))|("[^${between}\\n]*))`, 'gm');
  return text.replace(cell, (_, start, quoted, stray) => start + (quoted ?? literal(stray)));
}

/** Splits whole lines into rows. `rest` is a last row whose quote is still open; `isLast` says that no more follows. */
export function splitRows(lines: string, delimiter: string, isLast = false) {
  const hasQuotes = lines.includes('"');
  const text =
    delimiter === ' ' ? tidySpaces(lines) : hasQuotes ? tidyQuotes(lines, delimiter, isLast) : lines;
  // Unlike Papa.parse, its Parser can hold back an unfinished last row and say where that starts.
  const { data, errors, meta }: Papa.ParseResult<string[]> = new Papa.Parser({
    delimiter,
    newline: '\n',
  }).parse(text, 0, true);
  return { rows: data, badRow: errors[0]?.row, rest: hasQuotes ? text.slice(meta.cursor) : '' };
}
