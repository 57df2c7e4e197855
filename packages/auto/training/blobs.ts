// Convex groups of every size, spread and distance, in few columns or many.

import { curveFor, fillings, marginsFor } from './clouds';
import {
  columnMoments,
  distance,
  dot,
  moved,
  type Row,
  rotation,
  type Sampler,
  type Scene,
  scaled,
} from './sampler';
import { times } from './times';

/** A linear map from a round group to a stretched one, and its standard deviation in each direction. */
interface Form {
  stretch(row: Row): Row;
  spreadAlong(way: Row): number;
}

function formOf(sampler: Sampler, columns: number, spread: number, ratio: number): Form {
  const widths = times(columns, () => spread * sampler.between(ratio ** -0.5, ratio ** 0.5));
  if (columns === 2) widths[1] = spread ** 2 / widths[0];
  const turn = rotation(sampler, columns);
  const axes = widths.map((width, j) => turn(times(columns, (at) => (at === j ? width : 0))));
  return {
    stretch: (row) => turn(row.map((value, j) => value * widths[j])),
    spreadAlong: (way) => Math.hypot(...axes.map((axis) => dot(axis, way))),
  };
}

/** Centres, each beside an earlier one and at least `apart` standard deviations from all. */
function placed(sampler: Sampler, forms: Form[], columns: number, apart: number): Row[] {
  const centres = [times(columns, () => 0)];
  const slack = sampler.pick([1, 1.15, 1.4, 2, 3.5]);
  // Of several free places, the one nearest the first centre is taken, which packs the groups into a field.
  const tries = sampler.pick([1, 1, 4, 10]);
  const free: Row[] = [];
  for (let attempt = 0; centres.length < forms.length; attempt++) {
    const form = forms[centres.length];
    const needed = (other: number, way: Row) =>
      (apart * (form.spreadAlong(way) + forms[other].spreadAlong(way))) / 2;
    const [from, way] = [Math.floor(sampler.next() * centres.length), sampler.direction(columns)];
    const centre = moved(
      centres[from],
      way,
      needed(from, way) * sampler.between(1.001, slack + 0.002 + attempt / 1e4),
    );
    const isClear = centres.every((other, at) => {
      const length = distance(centre, other);
      return length >= needed(at, scaled(moved(centre, other, -1), 1 / length));
    });
    if (isClear && free.push(centre) === tries)
      centres.push(free.splice(0).sort((a, b) => dot(a, a) - dot(b, b))[0]);
  }
  return centres;
}

function sizesOf(sampler: Sampler, count: number, rows: number): number[] {
  const ratio = sampler.pick([1, 1, 1, 1.5, 2, 4, 10, 60]);
  const shares = times(count, () => sampler.between(1, ratio));
  const total = shares.reduce((a, b) => a + b);
  return shares.map((share) =>
    Math.max(rows < 12 * count || rows < 40 ? 3 : 8, Math.round((rows * share) / total)),
  );
}

function drawBlobs(sampler: Sampler, rows: number, columns: number, count: number, apart: number): Row[][] {
  const [spreads, ratio] = [sampler.pick([1, 1, 1.3, 2, 3, 6]), sampler.pick([1, 1, 1, 2, 4, 10])];
  const form = () => formOf(sampler, columns, sampler.between(1, spreads), ratio);
  const shared = sampler.chance(0.2) ? form() : undefined;
  const forms = times(count, () => shared ?? form());
  const centres = placed(sampler, forms, columns, apart);
  const filling = () => (sampler.chance(0.5) ? fillings.gaussian : sampler.pick(Object.values(fillings)));
  const sharedFilling = sampler.chance(0.8) ? filling() : undefined;
  return sizesOf(sampler, count, rows).map((size, at) => {
    const fill = sharedFilling ?? filling();
    return times(size, () => moved(forms[at].stretch(fill(sampler, columns)), centres[at]));
  });
}

/** The same groups, in columns that are skewed, bounded or rounded. */
function remeasured(sampler: Sampler, groups: Row[][]): Row[][] {
  const moments = columnMoments(groups.flat());
  const margins = marginsFor(sampler, moments.length);
  const standard = (row: Row) => row.map((value, j) => (value - moments[j].mean) / moments[j].spread);
  return groups.map((group) => group.map((row) => margins(standard(row))));
}

/** The more rows, the closer groups can be and still show. */
const closestFor = (rows: number) => 2.4 + 10 / Math.sqrt(rows);

/** From two groups to a field of forty, touching or far apart. */
export function blobs(sampler: Sampler, rows: number): Scene {
  const columns = sampler.pick([1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 5, 6, 8, 12, 20]);
  const most = Math.max(
    2,
    Math.min(rows / sampler.pick([12, 12, 4]), columns === 1 ? 5 : columns > 3 ? 16 : 45),
  );
  const count = sampler.count(2, sampler.chance(0.5) ? Math.min(6, most) : most);
  const apart = sampler.chance(0.7)
    ? sampler.evenly(closestFor(rows), 5.5)
    : sampler.between(5.5, sampler.pick([15, 15, 200]));
  const groups = drawBlobs(
    sampler,
    rows,
    columns,
    count,
    apart * Math.max(1, 50 / rows, (20 * count) / rows) ** 0.7,
  );
  if (columns > 1 && count <= 8 && sampler.chance(0.03))
    return { groups: groups.map((group) => group.map(() => group[0])) };
  // Rating scales are left out of few columns, where they would hide the groups.
  return { groups: columns > 3 && sampler.chance(0.25) ? remeasured(sampler, groups) : groups };
}

/** Hidden classes, seen through many correlated columns that may be skewed and on unlike scales. */
export function table(sampler: Sampler, rows: number): Scene {
  const hidden = sampler.count(2, sampler.pick([6, 10, 30]));
  const columns = hidden + sampler.count(2, sampler.chance(0.85) ? 40 : 300);
  const count = sampler.count(2, Math.max(2, Math.min(hidden > 10 ? 20 : 8, rows / 20)));
  const groups = drawBlobs(
    sampler,
    rows,
    hidden,
    count,
    sampler.between(closestFor(rows), sampler.pick([4, 5, 14])),
  );
  const loadings = times(columns, () => sampler.direction(hidden));
  const error = sampler.between(0.15, 1) * Math.sqrt(columns / hidden);
  const curve = sampler.chance(0.5) ? curveFor(sampler, hidden, 4) : (row: Row) => row;
  const [unsteady, tail] = [sampler.pick([1, 1, 2, 3]), sampler.pick([0, 0, 0.2, 0.4])];
  const measured = groups.map((group) => {
    const own = error * sampler.between(1 / unsteady, 1);
    return group.map(curve).map((row) => {
      const exact = loadings.map((loading) => dot(loading, row));
      return moved(exact, sampler.normals(columns), own * Math.exp(tail * sampler.normal()));
    });
  });
  return { groups: sampler.chance(0.6) ? remeasured(sampler, measured) : measured };
}

/** Gaussians that only their directions or spreads tell apart: bars that cross, or tight groups within a loose one. */
export function overlapping(sampler: Sampler, rows: number): Scene {
  const columns = sampler.pick([2, 2, 2, 3]);
  const count = sampler.count(2, 4);
  const isNested = sampler.chance(0.5);
  const groups = sizesOf(sampler, count, rows).map((size, at) => {
    const isLoose = isNested && at === 0;
    const form = isNested
      ? formOf(sampler, columns, isLoose ? 1 : sampler.between(0.06, 0.25), 2)
      : formOf(sampler, columns, 0.4, sampler.between(8, 60));
    const centre = scaled(sampler.direction(columns), isLoose ? 0 : sampler.evenly(0.5, 1.8));
    const fill = isLoose ? sampler.pick([fillings.gaussian, fillings.box]) : fillings.gaussian;
    return times(size, () => moved(form.stretch(fill(sampler, columns)), centre));
  });
  return { groups };
}
