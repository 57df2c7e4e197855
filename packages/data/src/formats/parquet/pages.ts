// Walks the pages of a column chunk. Every count and size is checked before anything is allocated for it.
import type { ColumnMetaData, DataPageHeader, DecodedArray, Encoding, PageHeader } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { decompressPage, readDataPage } from 'hyparquet/src/datapage.js';
import { compressors, decompressZstd } from 'hyparquet-compressors';
import type { Leaf } from './leaf';
import { readRuns, viewOf } from './runs';

/** Some of a leaf's values with their levels, as in Parquet's nested encoding. Missing values have only levels. */
export interface Page {
  readonly values: DecodedArray;
  readonly definitions: Uint8Array;
  readonly repetitions: Uint8Array;
}

/** Given its output, zstd cannot allocate what a damaged frame claims. */
const CODECS = {
  ...compressors,
  ZSTD: (input: Uint8Array, length: number) => decompressZstd(input, new Uint8Array(length)),
};

/** Room for the indices of a usual page. Fresh memory costs more than decoding them. */
const SPARE_INDICES = new Uint32Array(1 << 17);

const isCount = (count: number, most: number) => Number.isInteger(count) && count >= 0 && count <= most;
const bitsFor = (level: number) => 32 - Math.clz32(level);

/** Whether we can unpack a chunk at all. */
export const isSupported = ({ codec }: ColumnMetaData): boolean =>
  codec === 'UNCOMPRESSED' || codec in CODECS;

/** Reads a dictionary from end to end, which fetches it from main memory much faster than scattered look-ups would. */
function warm(dictionary: DecodedArray): number {
  let zeros = 0;
  for (let at = 0; at < dictionary.length; at += 8) if (dictionary[at] === 0) zeros++;
  return zeros;
}

function lookUp(dictionary: DecodedArray, indices: Uint32Array): DecodedArray {
  const entries = dictionary.length;
  if (8 * indices.length > entries) warm(dictionary);
  const values = new (dictionary.constructor as ArrayConstructor)(indices.length);
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i];
    if (index >= entries) throw new Error('a value is not in its dictionary');
    values[i] = dictionary[index];
  }
  return values;
}

function readValues(
  bytes: Uint8Array,
  encoding: Encoding,
  count: number,
  leaf: Leaf,
  dictionary?: DecodedArray,
) {
  const { element, convert } = leaf;
  if (count === 0) return [];
  if (encoding === 'RLE') {
    const flags = new Uint8Array(count);
    readRuns(bytes.subarray(4), 1, flags);
    return convert(Array.from(flags, Boolean));
  }
  if (encoding.endsWith('_DICTIONARY')) {
    const indices =
      count <= SPARE_INDICES.length ? SPARE_INDICES.subarray(0, count).fill(0) : new Uint32Array(count);
    readRuns(bytes.subarray(1), bytes[0], indices);
    return lookUp(dictionary ?? [], indices);
  }
  const leastBits =
    { BOOLEAN: 1, INT64: 64, DOUBLE: 64, FIXED_LEN_BYTE_ARRAY: 8 }[element.type as string] ?? 32;
  if (/^(PLAIN|BYTE_)/.test(encoding) && count * leastBits > 8 * bytes.length)
    throw new Error('a page is shorter than its values');
  // With an empty schema path, hyparquet looks for no levels before the values.
  const decoder = { type: element.type, element, schemaPath: [] } as unknown as Parameters<
    typeof readDataPage
  >[2];
  return convert(readDataPage(bytes, { num_values: count, encoding } as DataPageHeader, decoder).dataPage);
}

/** A data page's repetition levels, definition levels and values, still encoded. */
function partsOf(bytes: Uint8Array, header: PageHeader, leaf: Leaf, { codec }: ColumnMetaData): Uint8Array[] {
  const { data_page_header_v2: second, uncompressed_page_size: size } = header;
  if (second) {
    const middle = second.repetition_levels_byte_length;
    const end = middle + second.definition_levels_byte_length;
    if (!isCount(end, size)) throw new Error('a page is shorter than its levels');
    const isPacked = second.is_compressed !== false && size > end;
    const values = isPacked
      ? decompressPage(bytes.subarray(end), size - end, codec, CODECS)
      : bytes.subarray(end);
    return [bytes.subarray(0, middle), bytes.subarray(middle, end), values];
  }
  let rest = decompressPage(bytes, size, codec, CODECS);
  const levels = [leaf.repetition, leaf.definition].map((most) => {
    const length = most > 0 ? 4 + viewOf(rest).getUint32(0, true) : 0;
    const runs = rest.subarray(4, length);
    rest = rest.subarray(length);
    return runs;
  });
  return [...levels, rest];
}

/** How many of these levels stand for a value. */
export function countPresent(definitions: Uint8Array, { definition }: Leaf): number {
  let present = 0;
  for (let i = 0; i < definitions.length; i++) if (definitions[i] === definition) present++;
  return present;
}

/** The data pages in the `bytes` of a chunk. */
export function* pagesOf(bytes: Uint8Array, chunk: ColumnMetaData, leaf: Leaf): Generator<Page> {
  const reader = { view: viewOf(bytes), offset: 0 };
  let dictionary: DecodedArray | undefined;
  for (let left = Number(chunk.num_values); left > 0; ) {
    const header = parquetHeader(reader);
    const {
      compressed_page_size: packed,
      uncompressed_page_size: size,
      dictionary_page_header: entries,
    } = header;
    if (
      !isCount(packed, bytes.length - reader.offset) ||
      !isCount(size, Number(chunk.total_uncompressed_size))
    )
      throw new Error('a page is larger than its column');
    const page = bytes.subarray(reader.offset, reader.offset + packed);
    reader.offset += packed;
    if (entries) {
      const plain = decompressPage(page, size, chunk.codec, CODECS);
      dictionary = readValues(plain, 'PLAIN', entries.num_values, leaf);
      continue;
    }
    const data = header.data_page_header_v2 ?? header.data_page_header;
    if (!data || !isCount(data.num_values, left)) throw new Error('a page has more values than its column');
    left -= data.num_values;
    const [repetitions, definitions] = [new Uint8Array(data.num_values), new Uint8Array(data.num_values)];
    const parts = partsOf(page, header, leaf, chunk);
    readRuns(parts[0], bitsFor(leaf.repetition), repetitions);
    const isFull = readRuns(parts[1], bitsFor(leaf.definition), definitions, leaf.definition);
    const present = isFull ? data.num_values : countPresent(definitions, leaf);
    const values = readValues(parts[2], data.encoding, present, leaf, dictionary);
    yield { values, definitions, repetitions };
  }
}
