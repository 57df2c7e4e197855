// Clear groups, in tables with what real ones have besides.
import { createRandom, type Random } from '@clusterlens/core';
import { type Case, drawCase, type Group, type RowsCase, times } from './case';

type Nuisance = (clean: RowsCase, random: Random) => Pick<RowsCase, 'data'> & Partial<RowsCase>;

const beside =
  (more: (random: Random) => number[]): Nuisance =>
  ({ data }, random) => ({ data: data.map((row) => [...row, ...more(random)]) });

const repeated = <Value>(values: Value[]) => values.flatMap((value) => times(4, () => value));

/** What is done to a clean table. */
export const nuisances: Record<string, Nuisance> = {
  'Gaussian noise columns': beside((random) => times(30, () => random.normal())),
  'mixed noise columns': beside((random) =>
    times(30, (j) => [random.next(), random.integer(5), Math.exp(random.normal())][j % 3]),
  ),
  'a wild cell': ({ data }, random) => {
    const wild = random.integer(data.length);
    return { data: data.map((row, at) => (at === wild ? row.with(0, 99999) : row)) };
  },
  'repeated rows': ({ data, truth }) => ({ data: repeated(data), truth: repeated(truth) }),
  'a one-hot category': beside((random) => {
    const level = random.integer(4);
    return times(4, (j) => Number(j === level));
  }),
  'rare flags': beside((random) => times(12, () => Number(random.next() < 0.01))),
  'long tails': ({ data }) => ({ data: data.map((row) => row.map((value) => 100 * Math.exp(0.45 * value))) }),
};

/** Round groups whose two closest centres are 7 standard deviations apart. */
export function clearGroups(sizes: number[], columns: number, random: Random): RowsCase {
  const centres = sizes.map(() => times(columns, () => random.normal()));
  const between = centres.flatMap((a, i) =>
    centres.slice(0, i).map((b) => Math.hypot(...a.map((value, j) => value - b[j]))),
  );
  const stretch = Math.max(7, Math.sqrt(columns)) / Math.min(...between);
  const groups = sizes.map(
    (rows, i): Group => [rows, () => centres[i].map((at) => at * stretch + random.normal())],
  );
  return drawCase(`groups of ${sizes.join('+')} x ${columns}`, groups, 'standard', random);
}

const tables: [sizes: number[], columns: number][] = [
  [[200, 200, 200], 4],
  [[60, 60], 2],
  [[300, 150, 75, 40], 3],
  [[50, 50, 50], 6],
  [[150, 150, 150, 150, 150], 8],
];

/** Each nuisance on each table, and on one cloud. */
export function* awkwardCases(seed: number): Generator<Case> {
  for (const [nuisance, spoil] of Object.entries(nuisances)) {
    for (const [sizes, columns] of [...tables, [[300], 4] as (typeof tables)[number]]) {
      const random = createRandom(seed).stream(`${nuisance} ${sizes}`);
      const clean = clearGroups(sizes, columns, random);
      yield { ...clean, ...spoil(clean, random), name: `${clean.name}, ${nuisance}` };
    }
  }
}

/** More groups than a search usually looks for. */
export function* manyGroupCases(seed: number): Generator<Case> {
  for (const [count, rows, columns] of [
    [30, 40, 2],
    [50, 40, 2],
    [100, 30, 2],
    [40, 30, 5],
    [60, 40, 16],
    [80, 25, 100],
  ]) {
    const clean = clearGroups(
      times(count, () => rows),
      columns,
      createRandom(seed).stream(count),
    );
    yield { ...clean, name: `${count} groups of ${rows} x ${columns}` };
  }
}
