import { createRandom } from '@clusterlens/core';
import { createSampler, moved, scaled, turned } from './sampler';
import { times } from './times';

/** A small input, and how its rows are compared. */
export interface ProbeTable {
  readonly name: string;
  readonly rows: (number | string)[][];
  readonly distance: 'euclidean' | 'manhattan' | 'cosine' | 'gower';
}

/** Inputs that between them take every path to the features. */
export function probeTables(): ProbeTable[] {
  const { normal, normals, next, pick } = createSampler(createRandom(1));
  const around = (centre: number[], count: number) =>
    times(count, () => moved(centre, normals(centre.length)));
  const ring = times(110, () => turned([7 + 0.3 * normal(), 0], 2 * Math.PI * next()));
  const bar = times(40, () => [6 + 0.02 * normal(), 3 * normal(), 0.1 * normal(), 0.1 * normal()]);
  const copies = around([300, 0, 0, 0], 10);
  const heavyTailed = () => scaled(normals(2), 1 / Math.sqrt(next()));
  const skewed = (row: number) => normals(9).map((value) => Math.exp(0.6 * value + (row % 2)));
  const mixed = (row: number) => [4 * (row % 2) + normal(), normal(), pick(['a', 'b', 'c']), `${row % 2}`];
  const tables: [string, ProbeTable['rows'], ProbeTable['distance']?][] = [
    [
      'groups and an outlier',
      [...around([0, 0], 40), ...around([4, 1], 25), ...around([40, 9], 12), [900, 0]],
    ],
    ['a group in a ring', [...ring, ...around([0, 0], 40)]],
    ['a flat cloud with rounded values', times(70, () => [Math.round(8 * next()), 5 * next()])],
    ['a cloud with heavy tails', times(130, heavyTailed), 'manhattan'],
    ['many skewed columns', times(104, skewed)],
    [
      'a thin bar beside a group, and copies far away',
      [...around([0, 0, 0, 0], 40), ...bar, ...copies, ...copies],
    ],
    ['directions', [...around([5, 1, 0], 24), ...around([1, 5, 2], 24)], 'cosine'],
    ['numbers and categories', times(60, mixed), 'gower'],
  ];
  return tables.map(([name, rows, distance = 'euclidean']) => ({
    ...{ name, distance },
    rows: rows.map((row) => row.map((cell) => (typeof cell === 'number' ? Number(cell.toFixed(4)) : cell))),
  }));
}
