import { createReadStream, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createRandom, InputError } from '@clusterlens/core';
import { readTable, selectFeatures, toTable } from '@clusterlens/data';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const file = (name) => fileURLToPath(new URL(`files/${name}`, import.meta.url));
const columnsOf = ({ columns }) => Object.fromEntries(columns.map(({ name, values }) => [name, [...values]]));
const read = async (text, options) => columnsOf(await readTable({ text }, options));
const refusal = (source, options) =>
  readTable(typeof source === 'string' ? { text: source } : source, options)
    .then((table) => selectFeatures(table))
    .then(
      () => 'accepted',
      (error) => (error instanceof InputError ? error.message : Promise.reject(error)),
    );

describe('files that other programs wrote (see make-files.py)', () => {
  const frame = {
    name: ['Zoë', 'Bo "B", Jr', 'Cy Dee', 'Di'],
    size: [1.5, -2.25, NaN, 1234.125],
    count: [3, 40, 7, 1],
  };
  it.each([
    'pandas-index.csv',
    'pandas-utf16.txt',
    'pandas-1252.csv',
    'pandas-records.json',
    'pandas-columns.json',
    'pandas-index.json',
    'pandas-split.json',
    'pandas-table.json',
    'pandas.jsonl',
    'pandas-snappy.parquet',
    'pandas-zstd.parquet',
    'openpyxl.xlsx',
    'r-table.txt',
    'r-csv2.csv',
  ])('%s gives the frame, and only its measurements', async (name) => {
    const table = await readTable(file(name));
    expect(columnsOf(table)).toMatchObject(frame);
    expect(selectFeatures(table).columns).toEqual(['size', 'count']);
  });

  it.each(['float32.npy', 'fortran.npy', 'numpy.txt', 'pandas-numbered.csv'])(
    '%s gives the matrix',
    async (name) => {
      expect([...selectFeatures(await readTable(file(name))).points.data]).toEqual([1.5, 2, 3, -4, 5, 6.25]);
    },
  );

  it('spreads lists over columns and keeps the digits of long identifiers', async () => {
    expect(columnsOf(await readTable(file('arrow-lists.parquet')))).toMatchObject({
      day: ['2024-01-31', '2024-02-01'],
      'vector[0]': [0.5, 2],
      'vector[1]': [1, -1],
    });
  });

  it('chooses a sheet by name or position', async () => {
    expect((await readTable(file('openpyxl.xlsx'), { sheet: 'data' })).rows).toBe(4);
    expect((await readTable(file('openpyxl.xlsx'), { sheet: 2 })).rows).toBe(4);
    expect(await refusal(readFileSync(file('openpyxl.xlsx')), { sheet: 'Dat' })).toMatch(
      /Did you mean "Data"/,
    );
  });

  it('reads the same from a path, a stream, a File and bytes, into plain data', async () => {
    const path = file('pandas-utf16.txt');
    const bytes = readFileSync(path);
    for (const source of [
      path,
      createReadStream(path, { highWaterMark: 3 }),
      new File([bytes], 'a'),
      bytes,
      new Blob([bytes]).stream(),
    ]) {
      expect(columnsOf(structuredClone(await readTable(source)))).toEqual(frame);
    }
  });

  it.each(['pandas-snappy.parquet', 'openpyxl.xlsx', 'fortran.npy', 'pandas-records.json', 'pandas.jsonl'])(
    'refuses %s when cut off',
    async (name) => {
      expect(await refusal(readFileSync(file(name)).subarray(0, -16))).toMatch(/cut off/);
    },
  );

  it('refuses an array of three dimensions', async () => {
    expect(await refusal(readFileSync(file('cube.npy')))).toMatch(/shape \(2, 2, 2\)/);
  });
});

describe('text as people save it', () => {
  it.each([
    ['a byte-order mark and CRLF', '\ufeffx,y\r\n1.5,2000\r\n-3,4\r\n'],
    ['old Mac line ends', 'x,y\r1.5,2000\r-3,4'],
    ['decimal commas', 'x;y\n1,5;2.000\n-3;4\n'],
    ['quoted decimal commas', 'x,y\n"1,5","2 000"\n-3,4\n'],
    ['currency, percent and brackets', 'x,y\n1.5%,"$2,000.00"\n(3%),$4\n'],
    ['euros after the number', 'x\ty\n1,50 €\t2\u00a0000 €\n−3,00 €\t4 €\n'],
    ['padding around quotes', ' x , "y" \n 1.5 , "2,000" \n "-3" , 4\n'],
    ['aligned spaces', '   x     y\n 1.5  2000\n  -3     4  \n'],
    ['pipes', 'x|y\n1.5|2e3\n-3|+4\n'],
    ['a title', 'Sales by region, 2024\n\nx,y\n1.5,2000\n-3,4\n'],
    ['a title with a comma', 'Sales, north\nx,y\n1.5,2000\n-3,4\n'],
    ['a padded title', 'Sales,\n,\nx,y\n1.5,2000\n-3,4\n'],
    ['a title over spaces', 'Sales by region and year\nx y\n1.5 2000\n-3 4\n'],
    ['a title in a semicolon file', 'Sales, north\nx;y\n1,5;2000\n-3;4\n'],
    ["Excel's separator line", 'sep=;\nx;y\n1.5;2000\n-3;4\n'],
    ['comments', '# made by a logger, v2, today\nx,y\n1.5,2000\n-3,4\n'],
    ['a row of units', 'x,y\ncm,kg\n1.5,2000\n-3,4\n'],
    ['blank and empty rows', '\nx,y\n\n1.5,2000\n,\n  \n-3,4\n,\n\n'],
    ['a delimiter at each line end', 'x,y\n1.5,2000,\n-3,4,\n'],
    ['a footnote', 'x,y\n1.5,2000\n-3,4\n\nSource: a survey\n'],
    ['settings above the header', 'Rate,100\nGain,2.5\nx,y\n1.5,2000\n-3,4\n'],
    ['a header that is said again', 'x,y\n1.5,2000\nx,y\n-3,4\n'],
    ['a comment between rows', 'x,y\n1.5,2000\n# batch 2\n-3,4\n'],
    ['what psql prints', ' x | y \n-----+-----\n 1.5 | 2000\n -3 | 4\n(2 rows)\n'],
    ['a unit in every cell', 'x;y\n1,5 kg;2000cm\n-3 kg;4cm\n'],
    ['records deep in a response', '{"meta":{"n":2},"result":{"items":[{"x":1.5,"y":2000},{"x":-3,"y":4}]}}'],
    ['JSON rows', '[["x","y"],[1.5,2000],[-3,4]]'],
    ['JSON columns', '{"x":[1.5,-3],"y":[2000,4]}'],
    ['JSON with keys in any order', '{"x":1.5,"y":"2000"}\n\n{"y":4,"x":-3}\n'],
  ])('reads %s', async (_, text) => {
    expect(await read(text)).toEqual({ x: [1.5, -3], y: [2000, 4] });
  });

  it.each([
    ['no header', '1.5,2\n3,4\n', { column1: [1.5, 3], column2: [2, 4] }],
    [
      'no header, with names and a gap',
      'a,,2\nb,3,4\nc,5,6\n',
      { column1: ['a', 'b', 'c'], column2: [NaN, 3, 5], column3: [2, 4, 6] },
    ],
    ['numbered names between tabs', 'n\tx\nS 1\t5\nS 2\t7\n', { n: ['S 1', 'S 2'], x: [5, 7] }],
    ['one column of decimal commas', 'x\n1,5\n2,25\n', { x: [1.5, 2.25] }],
    ['years as names', 'land,2019,2020\na,1,2\nb,5,3\n', { land: ['a', 'b'], 2019: [1, 5], 2020: [2, 3] }],
    ['repeated and empty names', 'x,x,,x_2\n1,2,3,4\n', { x: [1], x_3: [2], column3: [3], x_2: [4] }],
    [
      'every word for missing',
      'x,y\n,1\nNA,1\nn/a,1\n#N/A,1\nNaN,1\nnull,1\n?,1\n2,1\n',
      { x: [...Array(7).fill(NaN), 2], y: Array(8).fill(1) },
    ],
    [
      'a first row that is mostly missing',
      'x,y,z\n1,,\n2,3,4\n5,6,7\n',
      { x: [1, 2, 5], y: [NaN, 3, 6], z: [NaN, 4, 7] },
    ],
    ['a total named in the last column', 'x,n\n1,a\n5,b\n6,Total\n', { x: [1, 5], n: ['a', 'b'] }],
    [
      'a category that sounds like a total',
      'n,x\naverage,1\ngood,5\naverage,2\n',
      { n: ['average', 'good', 'average'], x: [1, 5, 2] },
    ],
    ['one name beside an index', ',x\n0,1.5\n1,2\n', { column1: [0, 1], x: [1.5, 2] }],
    ['sodium as a name', 'n,Na\na,1\nb,2\n', { n: ['a', 'b'], Na: [1, 2] }],
    [
      'wavelengths as names',
      '.5,1,1.5,2,2.5\n3,1,4,1,5\n',
      { '.5': [3], 1: [1], 1.5: [4], 2: [1], 2.5: [5] },
    ],
    [
      'doses as names',
      'sample,0.5,1,4\na,3,1,4\nb,1,5,9\n',
      { sample: ['a', 'b'], 0.5: [3, 1], 1: [1, 5], 4: [4, 9] },
    ],
    [
      'years under the names',
      ',Sales,Sales\nshop,2021,2020\na,3,1\nb,4,5\n',
      { shop: ['a', 'b'], 'Sales 2021': [3, 4], 'Sales 2020': [1, 5] },
    ],
    ['a name that starts with a hash', '# of kids,x\n1,2\n3,4\n', { '# of kids': [1, 3], x: [2, 4] }],
    ["an accountant's zero", 'x,y\n $1.50 ,1\n $-   ,2\n', { x: [1.5, 0], y: [1, 2] }],
    ['different units as text', 'x,y\n500 g,1\n1 kg,2\n', { x: ['500 g', '1 kg'], y: [1, 2] }],
    ['a total with a remark', 'id,x\n7,1\n9,5\nTotal (2 customers),6\n', { id: [7, 9], x: [1, 5] }],
    ['statistics below', 'n,x\na,1\nb,5\nMin,1\nMax,5\nMean,3\nSD,2.8\n', { n: ['a', 'b'], x: [1, 5] }],
    ['Max as the last person', 'n,x\nAl,1\nMax,5\nTotal,6\n', { n: ['Al', 'Max'], x: [1, 5] }],
    [
      'a grade that sorts last',
      'n,x\ngood,1\naverage,5\naverage,2\n',
      { n: ['good', 'average', 'average'], x: [1, 5, 2] },
    ],
    [
      'a category that sounds like a statistic',
      'n,x\nNY,1\nSD,5\nSD,2\n',
      { n: ['NY', 'SD', 'SD'], x: [1, 5, 2] },
    ],
    ['only words', 'a,b\nx,y\nx,z\n', { a: ['x', 'x'], b: ['y', 'z'] }],
    [
      "Python's NaN",
      '[{"x":NaN,"s":"NaN x"},{"x":1,"z":2}]',
      { x: [NaN, 1], s: ['NaN x', null], z: [NaN, 2] },
    ],
  ])('reads %s', async (_, text, expected) => {
    expect(await read(text)).toEqual(expected);
  });

  it('lets the last rows of a long file settle how the first are read', async () => {
    const { x, code, note } = await read(
      `x\tcode\tnote\n${'1.234\t007\t"a\nb"\n'.repeat(20_000)}2,5\tA1\tc\n`,
    );
    expect([x[0], x.at(-1), code[0], note[19_999], x.length]).toEqual([1234, 2.5, '007', 'a\nb', 20_001]);
  });

  it('spreads an embedding that is written in one cell', async () => {
    const vectors = [1, 2].map((i) => Array.from({ length: 16 }, (_, j) => Math.sin(i + j)));
    const text = `text,vector\na,"[${vectors[0].join(', ')}]"\nb,[${vectors[1].join(' ')} ]\n`;
    expect([...selectFeatures(await readTable({ text })).points.data]).toEqual(vectors.flat());
    expect(await refusal(`${text}c,"[1, 2]"\n`)).toMatch(/line 4, column "vector" has 2 numbers/);
  });

  it('reads long UTF-16, in either byte order', async () => {
    const bytes = Buffer.from(`\ufeffé,y\n${'1.5,2\n'.repeat(30_000)}`, 'utf16le');
    expect(columnsOf(await readTable(bytes)).é).toEqual(Array(30_000).fill(1.5));
    expect(columnsOf(await readTable(bytes.swap16())).y[0]).toBe(2);
  });

  it('follows the options', async () => {
    expect(await read('x;y\n1,234;-999\n', { decimal: 'comma', na: ['-999'] })).toEqual({
      x: [1.234],
      y: [NaN],
    });
    expect(await read('x;y\n1,234;5\n', { decimal: 'point' })).toEqual({ x: [1234], y: [5] });
    expect(await read('"9" 9\n7:3\n1:2\n', { delimiter: ':', skip: 1, header: true })).toEqual({
      7: [1],
      3: [2],
    });
  });

  it.each([
    ['', /is empty/],
    ['x,y\n', /no rows/],
    ['x;y\n1,234;5\n2,345;6\n', /line 2, column "x": "1,234" is ambiguous.*--decimal/],
    ['x;y\n1.234;5\n2.345;6\n', /"1.234" is ambiguous/],
    ['x,y\n1,2\n3,abc\n5,6\n', /line 3, column "y": "abc".*--na/],
    ['n,y\na,abc\nb,2\nc,6\n', /line 2, column "y": "abc"/],
    ['x,y\n1,2\n3,4kg\n5,6\n', /line 3, column "y": "4kg"/],
    ['x,y\n1,2\n3,inf\n5,6\n', /line 3, column "y": "inf"/],
    ['x;y\n1,5;1\n2.5;2\n3,5;4\n', /line \d, column "x".*decimal mark/],
    ['x,y\n$1,2\n€3,4\n$5,6\n', /line 3, column "x".*currency/],
    ['n,y\n"a\nb",1\nc,2,3\nd,4\n', /line 4 has 3 cells, but the table has 2/],
    ['x,y,z\n1,2,3\n4,5,6\n7,8', /line 4 has 2 cells.*cut off/],
    ['n,y\na,1\nb,2\nWyom', /line 4 has 1 cell/],
    ['x,y\n1,5,2,5\n3,5,4,5\n', /line 2 has 4 cells/],
    ['n,y\na,1,5\nb,2,5\n', /line 2 has 3 cells/],
    ['n,y\na,1\n"b,2\nc,3\n', /line 3 opens a quote/],
    ['n,y\n"a",1\n"b,2\n"c",3\n', /line 3 has a quote/],
    ['{"v":[1,2]}\n{"v":[1,2.5,3]}\n', /line 2 has 3 numbers in "v"/],
    ['{"v":[1,2]}\n{"v":[1,2,3]}\n', /"v" is a list whose length changes at line 2/],
    ['x,y\n5%,1\n0.12,4\n7%,2\n', /line 3, column "x": "0.12"/],
    ['[[1,2],[3]]', /record 2 is a list of 1/],
    [Uint8Array.from({ length: 500 }, (_, i) => (i * i) % 251), /is binary/],
  ])('refuses %j by cause and place', async (source, message) => {
    expect(await refusal(source)).toMatch(message);
  });

  it('refuses a misspelt option and a missing file', async () => {
    await expect(readTable({ text: 'x\n1' }, { delimeter: ';' })).rejects.toThrow(/Did you mean "delimiter"/);
    await expect(readTable('no-such.csv')).rejects.toThrow(/no-such.csv: does not exist/);
  });
});

it('reads back the numbers of a table written in any dialect', async () => {
  const dialect = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|', ' '),
    locale: fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN'),
    useGrouping: fc.boolean(),
    style: fc.constantFrom('decimal', 'currency'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf8', 'utf16le'),
    top: fc.constantFrom('none', 'header', 'title'),
    quoteAll: fc.boolean(),
    pad: fc.constantFrom('', ' '),
  });
  const cents = fc.integer({ min: -1e9, max: 1e9 }).map((whole) => whole / 100);
  const rowsOf = (width) =>
    fc.array(fc.array(cents, { minLength: width, maxLength: width }), { minLength: 3, maxLength: 8 });
  const roundTrip = fc.asyncProperty(
    fc.integer({ min: 2, max: 4 }).chain(rowsOf),
    dialect,
    async (rows, form) => {
      const { delimiter, locale, useGrouping, style, lineEnd, encoding, top, quoteAll, pad } = form;
      const { format } = new Intl.NumberFormat(locale, {
        useGrouping,
        style,
        currency: 'EUR',
        minimumFractionDigits: 2,
      });
      const quote = (cell) => (quoteAll || cell.includes(delimiter) ? `"${cell}"` : cell);
      const lines = [
        ...(top === 'none' ? [] : [rows[0].map((_, j) => `v${j}`)]),
        ...rows.map((row) => row.map(format)),
      ];
      const body = lines.map((cells) => cells.map(quote).join(delimiter + pad));
      const text = `\ufeff${[...(top === 'title' ? ['Report', ''] : []), ...body].join(lineEnd)}`;
      const { columns } = await readTable(Buffer.from(text, encoding));
      expect(columns.map(({ values }) => [...values])).toEqual(
        rows[0].map((_, j) => rows.map((row) => row[j])),
      );
    },
  );
  await fc.assert(roundTrip, { seed: 1, numRuns: 400 });
});

it('reads every double exactly', async () => {
  const decimals = fc.tuple(
    fc.double({ min: -1e12, max: 1e12, noNaN: true }),
    fc.integer({ min: 0, max: 18 }),
  );
  const texts = fc
    .sample(decimals, { seed: 2, numRuns: 3000 })
    .flatMap(([value, digits]) => [String(value), value.toFixed(digits)]);
  expect((await read(`x\n${texts.join('\n')}`)).x).toEqual(texts.map(Number));
});

it('reads every double of a long file exactly', async () => {
  const random = createRandom(3);
  const texts = Array.from({ length: 60_000 }, (_, i) => {
    const value = random.normal() * 10 ** (random.integer(24) - 8);
    // The last lies halfway between two doubles.
    return [String(value), value.toExponential(18), value.toPrecision(17), `${2 ** 52 + i}.5`][i % 4];
  });
  expect((await read(`x\n${texts.join('\n')}`)).x).toEqual(texts.map(Number));
});

it('makes a table of records, whatever their field names', () => {
  const records = JSON.parse('[{"__proto__":1,"size":{"w":2},"tag":"a"},{"__proto__":3,"size":{"w":null}}]');
  expect(toTable(records).columns.map(({ name, values }) => [name, ...values])).toEqual([
    ['__proto__', 1, 3],
    ['size.w', 2, NaN],
    ['tag', 'a', null],
  ]);
  expect(() => toTable([])).toThrow(/no rows/);
});
