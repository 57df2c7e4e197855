import type { DecodedArray } from 'hyparquet';
import type { Leaf } from './leaf';
import { countPresent, type Page } from './pages';

const EMPTY: Page = { values: [], definitions: new Uint8Array(0), repetitions: new Uint8Array(0) };

const cut = (values: DecodedArray, from: number, to?: number) =>
  Array.isArray(values) ? values.slice(from, to) : values.subarray(from, to);

/** The parts as one array, which is typed if they all have one type. */
function joined<Values extends DecodedArray>(all: Values[]): Values {
  const parts = all.filter(({ length }) => length > 0);
  const [first = all[0]] = parts;
  if (parts.length <= 1) return first;
  if (Array.isArray(first) || parts.some((part) => part.constructor !== first.constructor))
    return parts.flatMap((part) => Array.from<unknown>(part)) as Values;
  const whole = new (first.constructor as Float64ArrayConstructor)(
    parts.reduce((sum, { length }) => sum + length, 0),
  );
  let filled = 0;
  for (const part of parts) {
    whole.set(part as Float64Array, filled);
    filled += part.length;
  }
  return whole as Values;
}

/** Where `rows` more rows end in a page without lists, and how many of them it has. */
function cellsAhead(levels: Uint8Array, from: number, rows: number) {
  const started = Math.min(rows, levels.length - from);
  return { end: from + started, started };
}

/** The same with lists. A row starts at each repetition level of 0, and may run on into the next page. */
function listsAhead(repetitions: Uint8Array, from: number, rows: number) {
  let started = 0;
  let end = repetitions.indexOf(0, from);
  for (; end >= 0 && started < rows; started++) end = repetitions.indexOf(0, end + 1);
  return { end: end < 0 ? repetitions.length : end, started };
}

/** Hands out a leaf's values by rows, wherever its pages happen to end, and unpacks a page only when it is reached. */
export function cursorOver(pages: Iterator<Page>, leaf: Leaf): (rows: number) => Page {
  let page = EMPTY;
  let [level, value] = [0, 0];
  return (rows) => {
    const parts: Page[] = [];
    let left = rows;
    do {
      if (level === page.definitions.length) {
        const next = pages.next();
        if (next.done) break;
        [page, level, value] = [next.value, 0, 0];
      }
      const { values, definitions, repetitions } = page;
      const { end, started } = (leaf.repetition > 0 ? listsAhead : cellsAhead)(repetitions, level, left);
      left -= started;
      const levels = {
        definitions: definitions.subarray(level, end),
        repetitions: repetitions.subarray(level, end),
      };
      const present =
        values.length === definitions.length ? end - level : countPresent(levels.definitions, leaf);
      parts.push({ ...levels, values: cut(values, value, value + present) });
      [level, value] = [end, value + present];
    } while (level === page.definitions.length && (left > 0 || leaf.repetition > 0));
    if (left > 0) throw new Error('a column is shorter than the others');
    return {
      values: joined(parts.map((part) => part.values)),
      definitions: joined(parts.map((part) => part.definitions)),
      repetitions: joined(parts.map((part) => part.repetitions)),
    };
  };
}
