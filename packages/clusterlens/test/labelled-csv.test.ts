import { labelledCsv, readTable, selectFeatures, toTable } from 'clusterlens';
import { expect, it } from 'vitest';

async function csvOf(table, results) {
  let text = '';
  for await (const piece of labelledCsv(table, results)) text += piece;
  return text;
}

it('gives every row its original cells, its cluster and its silhouette', async () => {
  const table = await readTable({
    text: 'Title\n\ncode;price;Cluster\n007;$1,200;1.50\n\n010;NA;"a ""b"""\n',
  });
  expect(await csvOf(table, { labels: [0, -2], silhouettes: [-0.25, NaN] })).toBe(
    'code;price;Cluster;cluster_2;silhouette\n007;$1,200;1.50;0;-0.25\n010;NA;"a ""b""";-2;\n',
  );
});

it('names the segments where there are no clusters', async () => {
  const results = {
    labels: [0, 0],
    split: { labels: [1, 0] },
    names: new Map([
      [0, 'Old'],
      [1, 'Young'],
    ]),
  };
  expect(await csvOf(toTable([{ age: 20 }, { age: 70 }]), results)).toBe(
    'age,cluster,segment,segment_name\n20,0,1,Young\n70,0,0,Old\n',
  );
});

it('keeps formulas as text, and negative numbers as numbers', async () => {
  const table = toTable(['=1+1', '@SUM(A1)', '-2+3', '-1,5', '-', '007'].map((cell) => ({ '=name': cell })));
  expect(await csvOf(table, { labels: new Int32Array(6) })).toBe(
    `'=name,cluster\n'=1+1,0\n'@SUM(A1),0\n'-2+3,0\n"-1,5",0\n-,0\n007,0\n`,
  );
});

it('keeps the spelling of numbers in records, and the digits of long identifiers in JSON', async () => {
  expect(await csvOf(toTable([{ a: '007', b: '1.50' }]), { labels: [0] })).toBe('a,b,cluster\n007,1.50,0\n');
  const table = await readTable({ text: '[{"id":9007199254740993,"x":0.30000000000000004}]' });
  expect(await csvOf(table, { labels: [0] })).toBe('id,x,cluster\n9007199254740993,0.30000000000000004,0\n');
});

const vector = (first) => `"[${first}${', 0.50'.repeat(16)}]"`;

it.each([
  [
    '\ufeffUmsatz;Note\n603;4,3\n2.451;4,0\n',
    '\ufeffUmsatz;Note;cluster;silhouette\n603;4,3;0;0,88\n2.451;4,0;1;-0,125\n',
  ],
  ['Umsatz;n\n603;4\n2.450;5\n', 'Umsatz;n;cluster;silhouette\n603;4;0;0,88\n2.450;5;1;-0,125\n'],
  ['x,y\n"1,5",2.451\n"2,5",7\n', 'x,y,cluster,silhouette\n"1,5",2.451,0,"0,88"\n"2,5",7,1,"-0,125"\n'],
  ['x\n1,5\n2,25\n', 'x;cluster;silhouette\n1,5;0;0,88\n2,25;1;-0,125\n'],
  ['x\ty\n-0,95 kg\t1\n2 kg\t5\n', 'x\ty\tcluster\tsilhouette\n-0,95 kg\t1\t0\t0,88\n2 kg\t5\t1\t-0,125\n'],
  ['n x y\n"a b" 1.5 ""\nc 2 3\n', 'n x y cluster silhouette\n"a b" 1.5 "" 0 0.88\nc 2 3 1 -0.125\n'],
  ["n,x\n=A1,-1.5 p\n'@b,2\n", "n,x,cluster,silhouette\n'=A1,-1.5 p,0,0.88\n'@b,2,1,-0.125\n"],
  ['id,2019,2020\na,1.5,2\nb,4,3\n', 'id,2019,2020,cluster,silhouette\na,1.5,2,0,0.88\nb,4,3,1,-0.125\n'],
  [
    `n,v\na,${vector(1)}\nb,${vector(2)}\n`,
    `n,v,cluster,silhouette\na,${vector(1)},0,0.88\nb,${vector(2)},1,-0.125\n`,
  ],
])('writes %j in its own dialect, and reads back the same values', async (text, expected) => {
  const table = await readTable({ text });
  const written = await csvOf(table, { labels: [0, 1], silhouettes: [0.88, -0.125] });
  expect(written).toBe(expected);
  const again = await readTable({ text: written });
  expect(again.columns.slice(0, -2)).toEqual(table.columns);
  expect([...again.columns.at(-1).values]).toEqual([0.88, -0.125]);
  expect(selectFeatures(again).columns).toEqual(selectFeatures(table).columns);
});

it('writes the columns of a transposed table as rows', async () => {
  const table = await readTable({ text: 'gene;a;b\nTP53;1,5;2\nMYC;7;4\n' });
  expect(await csvOf(table, { labels: [0, 1], settings: { transpose: true } })).toBe(
    'name;TP53;MYC;cluster\na;1,5;7;0\nb;2;4;1\n',
  );
});
