// What a leaf's stored values mean. Numbers stay in typed arrays; all else becomes text with every digit.
import { type Cell, type Role, toCell } from '@clusterlens/core/tables';
import type { DecodedArray, SchemaElement } from 'hyparquet';
import { DEFAULT_PARSERS, parseFloat16 } from 'hyparquet/src/convert.js';
import { clockText, dateText, timestampText } from '../times';
import { viewOf } from './runs';

/** How to read a leaf's values, and why they are no measurements if they are none. */
export interface Meaning {
  readonly convert: (stored: DecodedArray) => DecodedArray;
  readonly role?: Role;
}

const TICKS = { MILLIS: 1000n, MICROS: 1_000_000n, NANOS: 1_000_000_000n };
/** The Julian day of 1970-01-01, for the timestamps of Impala and Spark. */
const JULIAN_EPOCH = 2_440_588n;
/** A double keeps this many decimal digits. */
const EXACT_DIGITS = 15;
const MOST_DECIMALS = 1000;

const TIMES: Role = { reason: 'date', detail: 'dates or times' };
const BYTES: Role = { reason: 'text', detail: 'binary data' };

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
const hex = (bytes: Uint8Array) =>
  `0x${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;

const each = <Stored>(cellOf: (stored: Stored) => unknown, role?: Role): Meaning => ({
  convert: (stored) => Array.from(stored as ArrayLike<Stored>, (value) => cellOf(value)),
  role,
});

/** Older writers mark no text as such. */
function textOrHex(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  return /[^\P{Cc}\s]|\ufffd/u.test(text) ? hex(bytes) : text;
}

/** 64-bit integers as doubles, unless one would lose digits. */
function wholeNumbers(stored: BigInt64Array, isSigned: boolean): DecodedArray {
  const halves = new Int32Array(stored.buffer, stored.byteOffset, 2 * stored.length);
  const numbers = new Float64Array(stored.length);
  for (let i = 0; i < numbers.length; i++) {
    numbers[i] = 2 ** 32 * (isSigned ? halves[2 * i + 1] : halves[2 * i + 1] >>> 0) + (halves[2 * i] >>> 0);
    if (Math.abs(numbers[i]) > Number.MAX_SAFE_INTEGER)
      return Array.from(stored, (value) => toCell(isSigned ? value : BigInt.asUintN(64, value)));
  }
  return numbers;
}

function decimalCell(stored: number | bigint | Uint8Array, scale: number, asWritten: boolean): Cell {
  const units =
    stored instanceof Uint8Array ? BigInt.asIntN(8 * stored.length, BigInt(hex(stored))) : BigInt(stored);
  const digits = String(units < 0n ? -units : units).padStart(scale + 1, '0');
  const text = `${units < 0n ? '-' : ''}${scale > 0 ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits}`;
  return asWritten || digits.length > EXACT_DIGITS ? text : Number(text);
}

/** An ISO 8601 duration, from months, days and milliseconds. */
function intervalText(bytes: Uint8Array): string {
  const [months, days, milliseconds] = [0, 4, 8].map((at) => viewOf(bytes).getUint32(at, true));
  return `P${months}M${days}DT${milliseconds / 1000}S`;
}

/** The meaning of a leaf by its logical type, or its older converted type. `asWritten` keeps a decimal's zeros. */
export function meaningOf(element: SchemaElement, asWritten: boolean): Meaning {
  const { type, converted_type: older = '', logical_type: logical } = element;
  const { unit = older.split('_')[1], isAdjustedToUTC = true, scale = element.scale ?? 0 } = Object(logical);
  const perSecond = TICKS[unit as keyof typeof TICKS];
  switch (logical?.type ?? older.split('_')[0]) {
    case 'DECIMAL':
      if (!(scale >= 0 && scale <= MOST_DECIMALS)) throw new Error(`a decimal has ${scale} places`);
      return each((stored: bigint) => decimalCell(stored, scale, asWritten));
    case 'DATE':
      return each(dateText, TIMES);
    case 'TIME':
      return each((ticks: number | bigint) => clockText(BigInt(ticks), perSecond), TIMES);
    case 'TIMESTAMP':
      return each((ticks: bigint) => timestampText(ticks, perSecond, isAdjustedToUTC), TIMES);
    case 'INTERVAL':
      return each(intervalText, TIMES);
    case 'UUID':
      return each(DEFAULT_PARSERS.uuidFromBytes, { reason: 'identifier', detail: 'an identifier' });
    case 'FLOAT16':
      return {
        convert: (stored) =>
          Float32Array.from(stored as Uint8Array[], (bytes) => Number(parseFloat16(bytes))),
      };
    case 'JSON':
      return each(DEFAULT_PARSERS.jsonFromBytes);
    case 'STRING':
    case 'UTF8':
    case 'ENUM':
      return each((bytes: Uint8Array) => utf8.decode(bytes));
    case 'BSON':
    case 'GEOMETRY':
    case 'GEOGRAPHY':
      return each(hex, BYTES);
  }
  const isSigned = logical?.type === 'INTEGER' ? logical.isSigned : !older.startsWith('UINT');
  if (type === 'INT96') {
    const nanoseconds = (stored: bigint) =>
      ((stored >> 64n) - JULIAN_EPOCH) * 86_400n * TICKS.NANOS + BigInt.asUintN(64, stored);
    return each((stored: bigint) => timestampText(nanoseconds(stored), TICKS.NANOS, false), TIMES);
  }
  if (type === 'FIXED_LEN_BYTE_ARRAY') return each(hex, BYTES);
  if (type === 'BYTE_ARRAY') return each(textOrHex);
  if (type === 'BOOLEAN') return each(String);
  if (type === 'INT64') return { convert: (stored) => wholeNumbers(stored as BigInt64Array, isSigned) };
  return { convert: (stored) => (isSigned ? stored : new Uint32Array(stored as Int32Array)) };
}
