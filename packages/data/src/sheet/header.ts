import { type Batch, isBlank, isNumeric, isWord } from '@clusterlens/core/tables';
import { COMMENT, filled, lengthOf, type Row, type Shape } from './shape';

const UNIT =
  /^:?-{3,}:?$|^[[(].*[\])]$|^\S{0,6}[/°%µ²³\p{Sc}]\S{0,6}$|^(?:[kcmnd]?[glms]|kg|km|ft|in|lbs?|oz|h|min|sec|days?|years?|yrs?|k?pa|k?hz|k?wh?|ppm|usd|eur|gbp|pcs|units?|count|percent)$/iu;
const TYPE =
  /^<?(?:(?:u?int|float)\d*|integer|double|dbl|real|numeric|number|str|string|chr|continuous|discrete|categorical)>?$/i;

/** Whether a row holds units such as "cm" or "[kg]", or types such as "float", rather than names. */
export const isUnits = (row: Row): boolean =>
  !row.some((cell) => isNumeric(cell) || cell === 'max') &&
  row.filter((cell) => [UNIT, TYPE].some((form) => form.test(String(cell).trim()))).length >=
    Math.max(2, filled(row).length / 2);

/** Whether a row is a line such as `Operator: Bob`, rather than names that all end in a colon. */
const isSetting = ([first, second]: Row) => /[:=]$/.test(String(first)) && !/:$/.test(String(second));

/** No more rows than this are searched for names. */
const MOST_ROWS = 20;

const textsOf = (row: Row) => row.map((cell) => String(cell ?? ''));

/** How many columns a row tells apart. The corner above the row names may be blank. */
const distinctIn = (row: Row) => new Set(filled(row)).size + (isBlank(row[0]) ? 1 : 0);

/**
 * One name per column from the rows of a header. That is the first row, with the later ones where it takes them to
 * tell the columns apart: `spend` above `mean` and `max` gives `spend mean` and `spend max`.
 */
export function mergeNames([first, ...later]: readonly Row[]): string[] {
  let names = textsOf(first);
  for (const row of later
    .slice(0, MOST_ROWS)
    .filter((cells) => !isUnits(cells))
    .map(textsOf)) {
    if (!isBlank(row[0]) && filled(row).length <= lengthOf(names) / 2)
      names = names.map((name, j) => (isBlank(row[j]) ? name : row[j]));
    else if (distinctIn(names) < 0.9 * Math.max(lengthOf(names), lengthOf(row))) {
      // A name that spans several columns is written above the first only.
      let spanning = '';
      names = names.map((name, j) => {
        if (!isBlank(name) || isBlank(row[j])) spanning = name;
        return `${spanning} ${row[j] ?? ''}`.trim();
      });
    }
  }
  return names;
}

/** Of the `candidates` above the data at `first`, the row at which the header starts. It is in the nearest block. */
export function chooseNamesRow(
  { rows, places }: Batch,
  candidates: readonly number[],
  first: number,
  shape: Shape,
): number | undefined {
  const { width, reach } = shape;
  const fitting = candidates.filter((i) => Math.abs(rows[i].length - width) <= 1 && !isSetting(rows[i]));
  // A row of a few words is a setting, unless it is all that stands over the data.
  const touches = (i: number) => places[i] + 1 === places[first] && !rows[i].some(isNumeric);
  const last = fitting.findLast((i) => !shape.isSparse(rows[i])) ?? candidates.find(touches);
  if (last === undefined) return undefined;
  // A blank line parts a title from the header, but no title fills a wide row with words.
  const isWordy = (row: Row) => reach > 4 && shape.isNames(row) && distinctIn(row) >= reach;
  const adjoining = fitting
    .slice(-MOST_ROWS)
    .filter(
      (i) => i <= last && (places[last] - places[i] === last - i || rows.slice(i, last + 1).every(isWordy)),
    );
  const plain = adjoining.filter((i) => !COMMENT.test(String(rows[i][0])) && !isUnits(rows[i]));
  const block = plain.length > 0 && !isUnits(rows[adjoining[0]]) ? plain : adjoining;
  const score = (i: number) =>
    distinctIn(rows[i].slice(0, reach).filter((cell) => !isNumeric(cell))) - Math.abs(rows[i].length - width);
  const best = Math.max(...block.map(score));
  const merged = block.findLast((i) => distinctIn(mergeNames(rows.slice(i, last + 1))) >= reach);
  const isLevel = (i: number) => !shape.isSparse(rows[i]) && distinctIn(rows[i]) < 0.9 * reach;
  if (best < 0.9 * reach && merged !== undefined) return Math.min(merged, block.find(isLevel) ?? merged);
  const complete = block.filter((i) => score(i) >= 0.9 * best);
  // Under one numeric column, a later row of words may be data with a stray word, which must not vanish.
  if (reach > 3 || shape.numeric.length < 2) return complete[0] ?? last;
  // Over few columns, a line such as "Operator,Bob" is as wide as the header. Names are shorter.
  const length = (i: number) => (filled(rows[i]).every(isWord) ? rows[i].join('').length : Infinity);
  return complete.reduce((shortest, i) => (length(i) < length(shortest) ? i : shortest), complete[0] ?? last);
}

/** A keyword or a column's number, and then its name: `@attribute width real`, `# Column 2: width`. */
const DECLARATION =
  /^\s*(?:([@!#%][a-z]+)\s+|[#%]?\s*((?:col(?:umn)?|field)?)\s*\d+\s*[\s:.)=]\s*)('[^']+'|"[^"]+"|[^\s{]+)/i;

/** The names that a preamble declares with one line for each column, and the index of the row after those lines. */
export function declaredNames(
  rows: readonly Row[],
  width: number,
): { names: string[]; end: number } | undefined {
  const found = new Map<string, { names: string[]; end: number }>();
  for (const [i, row] of rows.entries()) {
    if (!isWord(row[0])) continue;
    const [, keyword, word, name] = DECLARATION.exec(row.slice(0, 8).join(' ')) ?? [];
    if (!name || !isWord(name) || !(keyword || word || COMMENT.test(String(row[0])))) continue;
    const key = (keyword ?? word).toLowerCase();
    const { names = [] } = found.get(key) ?? {};
    names.push(name.replace(/^(['"])(.*)\1$/, '$2'));
    found.set(key, { names, end: i + 1 });
  }
  return [...found.values()].find(
    ({ names }) => width > 1 && names.length === width && new Set(names).size === width,
  );
}
