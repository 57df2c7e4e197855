// What real tables have besides their groups, in doses too small for the choice of representation to remove.
import { columnMoments, type Row, type Sampler } from './sampler';
import { times } from './times';

type Nuisance = (sampler: Sampler, rows: Row[]) => Row[];

/** Up to half as many columns again, each drawn on its own. */
const beside =
  (drawFor: (sampler: Sampler) => () => number): Nuisance =>
  (sampler, rows) => {
    const draws = times(sampler.count(1, Math.ceil(rows[0].length / 2)), () => drawFor(sampler));
    return rows.map((row) => [...row, ...draws.map((draw) => draw())]);
  };

const unrelatedColumns = beside((sampler) =>
  sampler.pick([
    () => sampler.normal(),
    () => sampler.next(),
    () => Math.exp(0.8 * sampler.normal()),
    () => Math.floor(5 * sampler.next()),
  ]),
);

/** Some columns cannot fall below a floor, where many rows then lie, as amounts do at 0. */
const floors: Nuisance = (sampler, rows) => {
  const least = columnMoments(rows).map(({ mean, spread }) =>
    sampler.chance(0.4) ? mean + spread * sampler.evenly(-1.2, 0) : -Infinity,
  );
  return rows.map((row) => row.map((value, j) => Math.max(least[j], value)));
};

/** A few cells are several standard deviations off. */
const strayCells: Nuisance = (sampler, rows) => {
  const moments = columnMoments(rows);
  const share = sampler.between(0.01, 0.05) / moments.length;
  return rows.map((row) =>
    row.map((value, j) =>
      sampler.chance(share) ? value + moments[j].spread * sampler.between(3, 10) : value,
    ),
  );
};

/** Some cells were missing, and hold their column's mean. */
const filledGaps: Nuisance = (sampler, rows) => {
  const moments = columnMoments(rows);
  const share = sampler.between(0.01, 0.06);
  return rows.map((row) => row.map((value, j) => (sampler.chance(share) ? moments[j].mean : value)));
};

/** The rows with one nuisance, or now and then two. */
export function withNuisances(sampler: Sampler, rows: Row[]): Row[] {
  const spoilt = sampler.pick([unrelatedColumns, floors, strayCells, filledGaps])(sampler, rows);
  return sampler.chance(0.25) ? withNuisances(sampler, spoilt) : spoilt;
}
