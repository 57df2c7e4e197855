import { createRandom } from '@clusterlens/core';
import { blobs, overlapping, table } from './blobs';
import { cloud } from './clouds';
import { bands, collage, necks } from './drawings';
import { withNuisances } from './nuisances';
import {
  euclidean,
  inUnlikeUnits,
  type Measured,
  otherwiseMeasured,
  padded,
  rounded,
  withDerivedColumn,
} from './recording';
import { createSampler, type Row, type Sampler, type Scene } from './sampler';
import { jigsaw, mosaic } from './sheets';
import { times } from './times';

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
function noiseFor(sampler: Sampler, rows: Row[], isFar: boolean): Row[] {
  const count = isFar
    ? sampler.count(1, Math.max(1, rows.length / 40))
    : rows.length * sampler.between(0.02, 0.25);
  const margin = isFar ? sampler.between(0.2, 1.5) : 0.05;
  const ranges = rows[0].map((_, j) => {
    const values = rows.map((row) => row[j]);
    return [Math.min(...values), Math.max(...values)];
  });
  const strewn = () =>
    ranges.map(([least, most]) => least + (most - least) * sampler.evenly(-margin, 1 + margin));
  return times(Math.round(count), strewn);
}

/** A random data set and the group of each row, with −1 for noise. The same index always gives the same one. */
export function sceneAt(index: number): Measured & { truth: number[] } {
  const sampler = createSampler(createRandom(index).stream('scene'));
  const { make, fewest } = KINDS[index % KINDS.length];
  const size = sampler.chance(0.06)
    ? Math.min(3000, sampler.count(1500, 6000))
    : sampler.count(Math.max(fewest, sampler.pick([0, 40, 100, 300])), 1200);
  const { groups, noise = [] }: Scene = make(sampler, size);
  const members = groups.flat();
  const isTable = make === cloud || make === table;
  const isNoisy = sampler.chance(isTable ? 0.06 : 0.25);
  const strays = isNoisy ? [...noise, ...noiseFor(sampler, members, isTable || sampler.chance(0.3))] : noise;
  const isMeasured = isTable || make === blobs;
  const isPadded = !isTable && sampler.chance(0.06);
  const isAwkward = isMeasured && !isPadded && members[0].length > 3 && sampler.chance(0.35);
  const isScaled = isAwkward || sampler.chance(isTable ? 0.5 : isPadded ? 0 : 0.15);
  const truth = [...groups.flatMap((group, label) => group.map(() => label)), ...strays.map(() => -1)];
  let rows = [...members, ...strays];
  if (sampler.chance(0.25)) rows = rounded(sampler, rows, isMeasured ? 0.2 : 0.03);
  if (isMeasured && sampler.chance(0.3)) rows = inUnlikeUnits(sampler, rows, sampler.pick([5, 30, 1000]));
  if (isMeasured && sampler.chance(0.08)) rows = withDerivedColumn(sampler, rows);
  if (isAwkward) rows = withNuisances(sampler, rows);
  if (isPadded) rows = padded(sampler, rows);
  const isOtherwise = isMeasured && size <= 1200 && sampler.chance(0.17);
  return {
    truth,
    ...(isOtherwise ? otherwiseMeasured(sampler, rows, truth, isScaled) : euclidean(rows, isScaled)),
  };
}
