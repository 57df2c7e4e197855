// Groups that are not convex, laid close to each other.

import { fillings } from './clouds';
import { anyStrokes, arc, comb, loop, type Pen, penFor, type Stroke, spiral, styleOf, wave } from './figures';
import {
  distance,
  moved,
  nearest,
  type Row,
  rotation,
  type Sampler,
  type Scene,
  scaled,
  turned,
} from './sampler';
import { times } from './times';

const { PI, sqrt } = Math;

/** Figures of about unit size that are any closer look like one. */
const LEAST_GAP = 0.12;

const thinned = (rows: Row[], most: number) =>
  rows.filter((_, at) => at % Math.ceil(rows.length / most) === 0);
const quantile = (values: number[], share: number) =>
  values.sort((a, b) => a - b)[Math.floor(share * values.length)];

/** The usual distance to the sixth nearest row. A gap has to be about this wide to be seen. */
function spacingOf(rows: Row[]): number {
  const sixth = (row: Row) => Float64Array.from(rows, (other) => distance(row, other)).sort()[6];
  return quantile(thinned(rows, 21).map(sixth), 0.5);
}

/** Whether all but the `stray` share of the rows of one group keep `gap` from the other's. */
function isApart(a: Row[], b: Row[], gap: number, stray: number): boolean {
  let allowed = stray * Math.min(a.length, b.length);
  return a.every((row) => !b.some((other) => distance(row, other) < gap) || --allowed >= 0);
}

function solid(sampler: Sampler, columns: number): Pen {
  const fill = sampler.pick([fillings.gaussian, fillings.ball, fillings.box]);
  const widths = times(columns, () => (sampler.chance(0.6) ? 0.25 : sampler.between(0.1, 0.5)));
  return () => fill(sampler, columns).map((value, j) => value * widths[j]);
}

function enclosure(sampler: Sampler, columns: number, width: number, isSoft: boolean): Pen {
  if (columns === 3) return () => moved(sampler.direction(3), sampler.normals(3), width / 2);
  return penFor(sampler, [sampler.chance(0.7) ? loop(sampler) : arc(sampler.evenly(3, 5.8))], width, isSoft);
}

function figure(sampler: Sampler, columns: number, width: number, isSoft: boolean): Pen {
  const lift = sampler.pick([0, 0, 0.02]);
  const raised = (stroke: Stroke) => (columns === 3 ? stroke.map((row, at) => [...row, lift * at]) : stroke);
  return penFor(sampler, anyStrokes(sampler).map(raised), width * sampler.between(0.7, 1.4), isSoft);
}

/** Lines and solids, each set down at the first free place on a walk outwards from a spot among the others. */
export function collage(sampler: Sampler, rows: number): Scene {
  const columns = sampler.chance(0.85) ? 2 : 3;
  const count = sampler.chance(0.15) ? 1 : sampler.count(2, Math.max(2, Math.min(10, rows / 60)));
  const [width, isSoft, solids] = [
    sampler.chance(0.15) ? sampler.between(1e-5, 0.015) : sampler.between(0.015, 0.16),
    sampler.chance(0.5),
    sampler.pick([0, 0.4, 0.4, 0.7, 1]),
  ];
  const [draw, clearance, unlike] = [styleOf(sampler), sampler.between(1.3, 6), sampler.pick([1, 1.5, 3, 6])];
  const isUpright = sampler.chance(0.5);
  const isEnclosed = sampler.chance(0.25);
  const plans = times(count, (at) => {
    if (isEnclosed && at === 0) {
      const size = sampler.evenly(1, 1.6) * sqrt(count);
      return {
        pen: enclosure(sampler, columns, width / size, isSoft),
        size,
        share: size * sampler.between(0.4, 1.5),
      };
    }
    const [isSolid, size] = [
      sampler.chance(solids) && (at > 0 || solids === 1),
      at === 0 ? 1.3 : sampler.between(0.4, 1.3),
    ];
    const pen = isSolid ? solid(sampler, columns) : figure(sampler, columns, width / size, isSoft);
    return { pen, size, share: size * sampler.between(1, unlike) * (isSolid ? 0.6 : 1) };
  });
  const total = plans.reduce((sum, { share }) => sum + share, 0);
  const groups: Row[][] = [];
  const spacings: number[] = [];
  for (const { pen, size, share } of plans) {
    const angle = (sampler.pick([0, 1, 2, 3]) * PI) / 2;
    const turn = isUpright && columns === 2 ? (row: Row) => turned(row, angle) : rotation(sampler, columns);
    const own = draw(pen, Math.max(15, Math.round((rows * share) / total))).map((row) =>
      turn(scaled(row, size)),
    );
    const spacing = spacingOf(own);
    const aside = groups.length === 0 ? 0 : sampler.pick([0, 0.3, 0.7]);
    const [start, way] = [scaled(sampler.normals(columns), aside), sampler.direction(columns)];
    for (let step = 0; ; step += Math.max(0.03, spacing / 3)) {
      const tried = own.map((row) => moved(moved(row, start), way, step));
      const gapTo = (at: number) => Math.max(LEAST_GAP, clearance * sqrt(spacing * spacings[at]));
      if (!groups.every((group, at) => isApart(tried, group, gapTo(at), isSoft ? 0.01 : 0))) continue;
      groups.push(tried);
      spacings.push(spacing);
      break;
    }
  }
  return { groups };
}

/** Copies of one line: within each other, above each other, wound around each other or hooked together. */
function copiesOf(sampler: Sampler): Stroke[][] {
  const count = sampler.count(2, 5);
  const copies = (stroke: Stroke, place: (row: Row, at: number) => Row, number = count) =>
    times(number, (at) => [stroke.map((row) => place(row, at))]);
  const [step, reach, shift] = [sampler.between(0.25, 1), sampler.evenly(0, 0.9), sampler.evenly(0.7, 1.2)];
  const arms = Math.min(4, count);
  const teeth = sampler.count(2, 7);
  const facing = ([x, y]: Row) => [x + 1 / teeth, 1 + 1.4 / teeth - y];
  return sampler.pick([
    () => [comb(teeth), comb(teeth).map((stroke) => stroke.map(facing))],
    () =>
      copies(sampler.chance(0.75) ? loop(sampler) : arc(sampler.evenly(2.5, 5.5)), (row, at) =>
        scaled(row, 1 + 2 * step * at),
      ),
    () => copies(wave(sampler), ([x, y], at) => [x, y + 0.7 * step * at]),
    () =>
      copies(
        spiral(sampler.evenly(1.5, 4) / arms, 0.2),
        (row, at) => turned(row, (2 * PI * at) / arms),
        arms,
      ),
    () =>
      copies(
        arc(sampler.evenly(2.4, 3.5)).map(([x, y]) => [x * (0.7 + step), y]),
        ([x, y], at) => [at % 2 ? reach * (0.2 + step) - x : x, y + 1.1 * shift * at],
        2,
      ),
  ])();
}

/** Bands that run side by side, far enough apart for the eye to follow each. */
export function bands(sampler: Sampler, rows: number): Scene {
  const strokes = copiesOf(sampler);
  const lines = strokes.map((stroke) => {
    const pen = penFor(sampler, stroke, 0, false);
    return times(200, (at) => pen(at / 200));
  });
  const gap = Math.min(...lines[0].map((row) => nearest(row, lines[1])));
  const isSoft = sampler.chance(0.6);
  const width = gap / sampler.between(isSoft ? 4.2 : 5, sampler.pick([9, 9, 30, 30, 3000]));
  const [draw, unlike, angle] = [styleOf(sampler), sampler.pick([1, 1, 2, 5]), sampler.evenly(0, PI)];
  const shares = strokes.map(() => sampler.between(1, unlike));
  const total = shares.reduce((a, b) => a + b);
  const groups = strokes.map((stroke, at) => {
    const pen = penFor(sampler, stroke, width * sampler.between(0.8, 1.15), isSoft);
    return draw(pen, Math.max(50, Math.round((rows * shares[at]) / total))).map((row) => turned(row, angle));
  });
  const isVisible = groups.every((group) => 2 * width + 1.5 * spacingOf(group) < gap);
  return isVisible ? { groups } : bands(sampler, Math.min(1500, 1.1 * rows));
}

/** Filled solids that meet at a point, or that a thin bridge links. */
export function necks(sampler: Sampler, rows: number): Scene {
  const discs = [{ centre: [0, 0], radius: 1 }];
  const noise: Row[] = [];
  const unlike = sampler.pick([1, 1.5, 3]);
  for (const count = sampler.count(2, Math.max(2, Math.min(8, rows / 60))); discs.length < count; ) {
    const [from, radius, way] = [sampler.pick(discs), sampler.between(1 / unlike, 1), sampler.direction(2)];
    const gap = sampler.pick([-0.04, 0, 0.1, 0.25, 0.5]);
    const centre = moved(from.centre, way, from.radius + radius + gap);
    if (discs.some((disc) => disc !== from && distance(disc.centre, centre) < disc.radius + radius)) continue;
    discs.push({ centre, radius });
    const bridge = sampler.chance(0.5)
      ? Math.max(0, Math.round(gap * sqrt(rows / count) * sampler.evenly(0.6, 1.5)))
      : 0;
    const onBridge = () =>
      moved(moved(from.centre, way, from.radius + gap * sampler.next()), sampler.normals(2), 0.03);
    noise.push(...times(bridge, onBridge));
  }
  const [area, draw] = [discs.reduce((sum, { radius }) => sum + radius ** 2, 0), styleOf(sampler)];
  const groups = discs.map(({ centre, radius }) =>
    draw(
      () => moved(centre, fillings.ball(sampler, 2), radius / 2),
      Math.max(12, Math.round((rows * radius ** 2) / area)),
    ),
  );
  return { groups, noise };
}
