import { readFileSync } from 'node:fs';
import { InputError } from '@clusterlens/core';
import { originalRows, readTable, selectFeatures, sheetNames } from '@clusterlens/data';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { describe, expect, it, vi } from 'vitest';
import { fixturePath } from '#fixtures';

const typed = (name) => new URL(`./files/typed/${name}`, import.meta.url).pathname;
const fault = (name) => fixturePath(`faults/${name}`);
const columnsOf = (table) => Object.fromEntries(table.columns.map(({ name, values }) => [name, [...values]]));

/** The cells that --labels writes back, by column. */
async function writtenBack(source, options) {
  const rows = [];
  for await (const batch of originalRows(await readTable(source, options))) rows.push(...batch);
  return Object.fromEntries(rows[0].map((name, j) => [name, rows.slice(1).map((row) => row[j])]));
}

describe('only measurements are clustered', () => {
  const parquet = [
    'binary-key',
    'decimal18',
    'duck-interval',
    'pd-float-index',
    'pd-named-index',
    'pd-period',
    'time',
    'timestamp-us',
  ];
  const workbooks = ['1904-true', 'chartsheet-first', 'compact-date', 'hidden', 'no-r', 'times'];
  it.each([...parquet.map((name) => `${name}.parquet`), ...workbooks.map((name) => `${name}.xlsx`)])(
    'in %s',
    async (name) => {
      expect(selectFeatures(await readTable(fault(name))).columns).toEqual(['x', 'y']);
    },
  );

  it.each([
    'pandas.parquet',
    'polars.parquet',
    'duckdb.parquet',
    'arrow.parquet',
    'spark.parquet',
    'xlsxwriter.xlsx',
  ])('in %s', async (name) => {
    const { columns, points } = selectFeatures(await readTable(typed(name)));
    expect([columns, [...points.data]]).toEqual([
      ['x', 'y'],
      [1.5, 3.5, -2.25, 1.25, 0.5, -4, 7, 2],
    ]);
  });

  it('unless others are named', async () => {
    const table = await readTable(typed('pandas.parquet'));
    expect(selectFeatures(table, { columns: ['depth', 'lap'] }).columns).toEqual(['depth', 'lap']);
  });
});

describe('Parquet (see make-typed-files.py)', () => {
  const codecs = ['none', 'snappy', 'gzip', 'brotli', 'zstd', 'lz4', 'v2-none', 'v2-snappy'];
  it.each(codecs)('follows lists and gaps across pages and row groups: %s', async (codec) => {
    const column = (cell) => Array.from({ length: 120 }, (_, i) => cell(i));
    const items = [0, 1, 2, 3, 4].map((j) => [`v[${j}]`, column((i) => (i === 100 ? NaN : i + j / 8))]);
    expect(columnsOf(await readTable(typed(`pages-${codec}.parquet`)))).toEqual({
      whole: column((i) => (i % 7 === 3 ? NaN : ((i * i) % 41) - 20)),
      large: column((i) => 4e9 + (i % 9)),
      real: column((i) => i / 4),
      word: column((i) => (i % 5 ? `w${i % 3}` : null)),
      flag: column((i) => String(i % 3 === 0)),
      ...Object.fromEntries(items),
    });
  });

  it('gives back every digit', async () => {
    const first = async (name) =>
      Object.fromEntries(
        Object.entries(await writtenBack(typed(name))).map(([key, cells]) => [key, cells[0]]),
      );
    expect(await first('duckdb.parquet')).toEqual({
      x: 1.5,
      y: '3.50',
      wait: 'P1M0DT1S',
      day: '2024-02-29',
      key: '00000000-0000-4000-8000-000000000001',
      'more.a': 'n1',
      'more.b': '["u",null]',
      account: '12345678901234567890124',
      seen: '1969-12-31T23:59:59.999999Z',
    });
    expect((await first('arrow.parquet')).seen).toBe('2024-03-01T08:00:00.123456789');
    expect((await first('spark.parquet')).seen).toBe('2024-03-01T08:00:00.123456789');
    expect((await writtenBack(typed('pandas.parquet'))).month).toEqual([
      '1969-12',
      '2024-01',
      '2024-07',
      '2020-02',
    ]);
    expect(await writtenBack(typed('polars.parquet'))).toMatchObject({
      opens: ['08:20:00', '00:00:00', '23:59:59.000001', null],
      key: ['0x00ff', '0x0102', '0xfe', '0x80'],
    });
  });

  it('sets aside a column in a compression that it lacks', async () => {
    const bytes = readFileSync(typed('pages-v2-snappy.parquet'));
    // In the footer a column's codec follows its name, and 6 stands for LZO.
    const codecAt = bytes.lastIndexOf('real\x15\x02') + 5;
    const { columns, setAside } = selectFeatures(await readTable(bytes.fill(6, codecAt, codecAt + 1)));
    expect(columns).toContain('whole');
    expect(setAside.find(({ name }) => name === 'real').detail).toMatch(/cannot be read/);
  });

  it('refuses an offset that lies outside the file', async () => {
    await expect(readTable(fault('one-bit-flipped.parquet'))).rejects.toThrow(InputError);
  });
});

/** A workbook of one sheet, with a prefix on every tag as some libraries write it. */
async function workbookOf(rows) {
  const link = (type, target) =>
    `<Relationships><Relationship Id="a" Type="t/${type}" Target="${target}"/></Relationships>`;
  const parts = {
    '_rels/.rels': link('officeDocument', '/xl/book.xml'),
    'xl/book.xml': '<x:workbook><x:sheets><x:sheet name="One" r:id="a"/></x:sheets></x:workbook>',
    'xl/_rels/book.xml.rels': link('worksheet', '../data/One.xml'),
    'data/one.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`.replace(/<(\/?)/g, '<$1x:'),
  };
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, xml] of Object.entries(parts)) await zip.add(path, new TextReader(xml));
  return zip.close();
}

describe('workbooks', () => {
  it.each(['xlsxwriter.xlsx', 'xlsxwriter-1904.xlsx'])('gives back what %s shows', async (name) => {
    expect(await writtenBack(typed(name))).toMatchObject({
      month: ['2024-01-29', '2024-02-29', '2024-03-29', '2024-04-29'],
      opens: ['08:20:00', '08:21:00', '08:22:00', '08:23:00'],
      lap: ['132:00:00', '156:00:00', '180:00:00', '204:00:00'],
      split: ['00:01:00.250', '00:01:01.250', '00:01:02.250', '00:01:03.250'],
      zip: ['02134', '02233', '02530', '03025'],
      seen: ['2024-03-01 00:00:00', '2024-03-01 08:00:00', '2024-03-01 16:00:00', '2024-03-01 00:00:00'],
      note: ['a <b> & c', 'one\rtwo _x0041_ 😀', 'TRUE', null],
    });
  });

  it('counts from 1904 where the workbook says so, and rounds to the second', async () => {
    expect((await writtenBack(fault('1904-true.xlsx'))).when[0]).toBe('2024-03-01');
    expect((await writtenBack(fault('times.xlsx'))).seen.slice(0, 2)).toEqual([
      '2024-03-01 08:00:00',
      '2024-03-01 08:10:00',
    ]);
  });

  it('reads a hidden sheet only by name, and never a chart', async () => {
    expect(await sheetNames(fault('hidden.xlsx'))).toContain('Rates');
    expect(await sheetNames({ text: 'a,b' })).toEqual([]);
    expect(Object.keys(columnsOf(await readTable(fault('hidden.xlsx'), { sheet: 'Rates' })))).toEqual([
      'low',
      'high',
    ]);
    await expect(readTable(fault('chartsheet-first.xlsx'), { sheet: 1 })).rejects.toThrow(
      /no cells in the sheet 1.*Data/,
    );
  });

  it('places cells without references after the one before', async () => {
    const word = (text) => `<c t="inlineStr"><is><t>${text}</t><rPh><t>guide</t></rPh></is></c>`;
    const rows = `<row r="2">${['a', 'b', '&#128512;'].map(word).join('')}</row>
      <row><c/><c><f>1+1</f><v>2</v></c><c><v>3</v></c></row><row r="7"><c r="B7"><v>5</v></c><c><v>6</v></c></row>`;
    const table = await readTable(await workbookOf(rows));
    expect(columnsOf(table)).toEqual({ a: [NaN, NaN], b: [2, 5], '😀': [3, 6] });
    expect([...table.places.numbers]).toEqual([3, 7]);
  });

  it('refuses a sheet that spans too many cells, before making them', async () => {
    const rows = `<row><c r="XFD1"><v>1</v></c></row>${'<row><c><v>1</v></c></row>'.repeat(4000)}`;
    await expect(readTable(await workbookOf(rows))).rejects.toThrow(/limit of 50,000,000 cells/);
  });

  it('starts no worker', async ({ onTestFinished }) => {
    const bytes = await workbookOf('<row><c><v>1</v></c><c><v>2</v></c></row>'.repeat(20_000));
    const Worker = vi.fn();
    vi.stubGlobal('Worker', Worker);
    onTestFinished(() => vi.unstubAllGlobals());
    expect((await readTable(bytes, { header: false })).rows).toBe(20_000);
    expect(Worker).not.toHaveBeenCalled();
  });
});
