// A workbook holds dates and times as numbers of days. Only a cell's format tells them from measurements.
import type { Cell } from '@clusterlens/core/tables';
import { clockText, dateText } from '../times';
import { type Archive, unescaped } from './archive';

/** Gives the cell for a stored number. */
export type NumberFormat = (value: number) => Cell;

const SECONDS_PER_DAY = 86_400;
/** The serial numbers of 1970-01-01, and of 10000-01-01, from which a sheet shows no date. */
const UNIX_EPOCH = { 1900: 25_569, 1904: 24_107 };
const END_OF_DATES = 2_958_466;
/** The 1900 system counts a 29 February 1900, which never was. */
const FALSE_LEAP_DAY = 60;

/** The built-in formats of ECMA-376 that matter here. Each stands for all that show the same parts. */
const BUILT_IN: readonly (readonly [first: number, last: number, code: string])[] = [
  [14, 17, 'y'],
  [18, 21, 'h'],
  [22, 22, 'y h'],
  [27, 31, 'y'],
  [32, 35, 'h'],
  [36, 36, 'y'],
  [45, 45, 's'],
  [46, 46, '[h]'],
  [47, 47, 's.0'],
  [50, 58, 'y'],
  [71, 81, 'y'],
];

/** Dates come out in ISO order whatever the format's own, and with any part of the value that it hides. */
function timeFormat(code: string, system: 1900 | 1904): NumberFormat {
  const ticksPerSecond = /s\]?[.,]0/.test(code) ? 1000 : 1;
  const ticksPerDay = ticksPerSecond * SECONDS_PER_DAY;
  const hasClock = /[hs[]/.test(code);
  const hasDate = !hasClock || /[yd]/.test(code);
  const clock = (ticks: number) => clockText(BigInt(ticks), BigInt(ticksPerSecond));
  return (value) => {
    if (!(Math.abs(value) < END_OF_DATES)) return value;
    const ticks = Math.round(value * ticksPerDay);
    if (code.includes('[') || (!hasDate && Math.abs(value) < FALSE_LEAP_DAY)) return clock(ticks);
    const days = Math.floor(ticks / ticksPerDay);
    const isEarly = system === 1900 && days > 0 && days < FALSE_LEAP_DAY;
    const date = dateText(days - UNIX_EPOCH[system] + Number(isEarly));
    const rest = ticks - days * ticksPerDay;
    return hasClock || rest > 0 ? `${date} ${clock(rest)}` : date;
  };
}

/** What a format code makes of numbers, unless it leaves them numbers. */
function formatOf(written: string, system: 1900 | 1904): NumberFormat | undefined {
  // Quoted and escaped text, padding, colours and locales say nothing about the value. [h] is elapsed time.
  const code = written.toLowerCase().replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/g, '');
  // Beside placeholders for digits, a letter is a unit, as in `0.0 m`.
  if (/[ymdhs]/.test(code) && !/[0#?]/.test(code.replace(/s\]?[.,]0+/g, ''))) return timeFormat(code, system);
  if (!/^0{3,}$/.test(written)) return undefined;
  return (value) =>
    Number.isInteger(value) && value >= 0 ? String(value).padStart(written.length, '0') : value;
}

/** The format of each cell style. */
export async function readFormats(archive: Archive, path: string, system: 1900 | 1904) {
  const codes = new Map<number, string>();
  const styles: number[] = [];
  let list = '';
  await archive.visit(path, {
    open(name, attributes) {
      if (/^(numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(name)) list = name;
      if (name === 'xf' && list === 'cellXfs') styles.push(Number(attributes().numFmtId));
      if (name === 'numFmt' && list === 'numFmts')
        codes.set(Number(attributes().numFmtId), unescaped(attributes().formatCode));
    },
  });
  const builtIn = (id: number) => BUILT_IN.find(([first, last]) => id >= first && id <= last)?.[2] ?? '';
  // No application writes a format code of more than 255 characters.
  return styles.map((id) => formatOf(codes.get(id)?.slice(0, 255) ?? builtIn(id), system));
}
