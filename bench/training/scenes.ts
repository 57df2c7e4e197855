import { createRandom } from '@clusterlens/core';
import { type Case, times } from '../accuracy/case';
import { blobs, overlapping, table } from './blobs';
import { columnMoments, type Dice, diceOf, moved, type Row, type Scene } from './chance';
import { cloud } from './clouds';
import { bands, collage, necks } from './drawings';
import { jigsaw, mosaic } from './sheets';

/** Each kind of scene, how many of a round it makes, and its fewest rows. */
const KINDS = [
  { make: cloud, count: 12, fewest: 6 },
  { make: blobs, count: 12, fewest: 6 },
  { make: table, count: 6, fewest: 30 },
  { make: overlapping, count: 1, fewest: 120 },
  { make: collage, count: 7, fewest: 200 },
  { make: bands, count: 4, fewest: 250 },
  { make: jigsaw, count: 2, fewest: 250 },
  { make: mosaic, count: 4, fewest: 450 },
  { make: necks, count: 1, fewest: 150 },
].flatMap((kind) => times(kind.count, () => kind));

/** Rows strewn over the whole scene, or a few far from it. */
function noiseFor(dice: Dice, rows: Row[], isFar: boolean): Row[] {
  const count = isFar ? dice.count(1, Math.max(1, rows.length / 40)) : rows.length * dice.between(0.02, 0.25);
  const margin = isFar ? dice.between(0.2, 1.5) : 0.05;
  const ranges = rows[0].map((_, j) => {
    const values = rows.map((row) => row[j]);
    return [Math.min(...values), Math.max(...values)];
  });
  const strewn = () =>
    ranges.map(([least, most]) => least + (most - least) * dice.evenly(-margin, 1 + margin));
  return times(Math.round(count), strewn);
}

/** Adds columns that hold nothing but a little noise. */
function padding(dice: Dice, rows: Row[]): (row: Row) => Row {
  const step = Math.hypot(...moved(rows[0], rows[1], -1));
  const [columns, spread] = [dice.count(1, 20), step * dice.between(0.003, 0.02)];
  return (row) => [...row, ...dice.normals(columns).map((value) => spread * value)];
}

/** Rounds each column to a small share of its spread, as an instrument does. */
function rounded(dice: Dice, rows: Row[], coarsest: number): Row[] {
  const steps = columnMoments(rows).map(({ spread }) => spread * coarsest * dice.between(0.1, 1));
  return rows.map((row) => row.map((value, j) => steps[j] * Math.round(value / steps[j])));
}

/** Gives each column a unit of its own, up to `most` times that of another. */
function inUnlikeUnits(dice: Dice, rows: Row[], most: number): Row[] {
  const units = rows[0].map(() => dice.between(1, most));
  return rows.map((row) => row.map((value, j) => value * units[j]));
}

/** A random data set whose groups are known. The same index always gives the same one. */
export function sceneAt(index: number): Case {
  const dice = diceOf(createRandom(index).stream('scene'));
  const { make, fewest } = KINDS[index % KINDS.length];
  const size = dice.chance(0.06)
    ? Math.min(3000, dice.count(1500, 6000))
    : dice.count(Math.max(fewest, dice.pick([0, 40, 100, 300])), 1200);
  const { groups, noise = [] }: Scene = make(dice, size);
  const members = groups.flat();
  const isTable = make === cloud || make === table;
  const isNoisy = dice.chance(isTable ? 0.06 : 0.25);
  const strays = isNoisy ? [...noise, ...noiseFor(dice, members, isTable || dice.chance(0.3))] : noise;
  const isMeasured = isTable || make === blobs;
  const isPadded = !isTable && dice.chance(0.06);
  const isScaled = dice.chance(isTable ? 0.5 : isPadded ? 0 : 0.15);
  // These befall single groups and several alike, or the networks would take them for signs of either.
  let data = [...members, ...strays];
  if (dice.chance(0.25)) data = rounded(dice, data, isMeasured ? 0.2 : 0.03);
  if (isMeasured && dice.chance(0.3)) data = inUnlikeUnits(dice, data, dice.pick([5, 30, 1000]));
  return {
    name: `${make.name} ${index}`,
    data: isPadded ? data.map(padding(dice, data)) : data,
    truth: [...groups.flatMap((group, label) => group.map(() => label)), ...strays.map(() => -1)],
    scale: isScaled ? 'standard' : 'none',
  };
}
