// Groups that are not convex, laid close to each other.

import {
  type Dice,
  distance,
  moved,
  nearest,
  type Row,
  rotation,
  type Scene,
  scaled,
  turned,
} from './chance';
import { fillings } from './clouds';
import { anyStrokes, arc, comb, loop, type Pen, penFor, type Stroke, spiral, styleOf, wave } from './figures';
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

function solid(dice: Dice, columns: number): Pen {
  const fill = dice.pick([fillings.gaussian, fillings.ball, fillings.box]);
  const widths = times(columns, () => (dice.chance(0.6) ? 0.25 : dice.between(0.1, 0.5)));
  return () => fill(dice, columns).map((value, j) => value * widths[j]);
}

function enclosure(dice: Dice, columns: number, width: number, isSoft: boolean): Pen {
  if (columns === 3) return () => moved(dice.direction(3), dice.normals(3), width / 2);
  return penFor(dice, [dice.chance(0.7) ? loop(dice) : arc(dice.evenly(3, 5.8))], width, isSoft);
}

function figure(dice: Dice, columns: number, width: number, isSoft: boolean): Pen {
  const lift = dice.pick([0, 0, 0.02]);
  const raised = (stroke: Stroke) => (columns === 3 ? stroke.map((row, at) => [...row, lift * at]) : stroke);
  return penFor(dice, anyStrokes(dice).map(raised), width * dice.between(0.7, 1.4), isSoft);
}

/** Lines and solids, each set down at the first free place on a walk outwards from a spot among the others. */
export function collage(dice: Dice, rows: number): Scene {
  const columns = dice.chance(0.85) ? 2 : 3;
  const count = dice.chance(0.15) ? 1 : dice.count(2, Math.max(2, Math.min(10, rows / 60)));
  const [width, isSoft, solids] = [
    dice.chance(0.15) ? dice.between(1e-5, 0.015) : dice.between(0.015, 0.16),
    dice.chance(0.5),
    dice.pick([0, 0.4, 0.4, 0.7, 1]),
  ];
  const [draw, clearance, unlike] = [styleOf(dice), dice.between(1.3, 6), dice.pick([1, 1.5, 3, 6])];
  const isUpright = dice.chance(0.5);
  const isEnclosed = dice.chance(0.25);
  const plans = times(count, (at) => {
    if (isEnclosed && at === 0) {
      const size = dice.evenly(1, 1.6) * sqrt(count);
      return {
        pen: enclosure(dice, columns, width / size, isSoft),
        size,
        share: size * dice.between(0.4, 1.5),
      };
    }
    const [isSolid, size] = [
      dice.chance(solids) && (at > 0 || solids === 1),
      at === 0 ? 1.3 : dice.between(0.4, 1.3),
    ];
    const pen = isSolid ? solid(dice, columns) : figure(dice, columns, width / size, isSoft);
    return { pen, size, share: size * dice.between(1, unlike) * (isSolid ? 0.6 : 1) };
  });
  const total = plans.reduce((sum, { share }) => sum + share, 0);
  const groups: Row[][] = [];
  const spacings: number[] = [];
  for (const { pen, size, share } of plans) {
    const angle = (dice.pick([0, 1, 2, 3]) * PI) / 2;
    const turn = isUpright && columns === 2 ? (row: Row) => turned(row, angle) : rotation(dice, columns);
    const own = draw(pen, Math.max(15, Math.round((rows * share) / total))).map((row) =>
      turn(scaled(row, size)),
    );
    const spacing = spacingOf(own);
    const aside = groups.length === 0 ? 0 : dice.pick([0, 0.3, 0.7]);
    const [start, way] = [scaled(dice.normals(columns), aside), dice.direction(columns)];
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
function copiesOf(dice: Dice): Stroke[][] {
  const count = dice.count(2, 5);
  const copies = (stroke: Stroke, place: (row: Row, at: number) => Row, number = count) =>
    times(number, (at) => [stroke.map((row) => place(row, at))]);
  const [step, reach, shift] = [dice.between(0.25, 1), dice.evenly(0, 0.9), dice.evenly(0.7, 1.2)];
  const arms = Math.min(4, count);
  const teeth = dice.count(2, 7);
  const facing = ([x, y]: Row) => [x + 1 / teeth, 1 + 1.4 / teeth - y];
  return dice.pick([
    () => [comb(teeth), comb(teeth).map((stroke) => stroke.map(facing))],
    () =>
      copies(dice.chance(0.75) ? loop(dice) : arc(dice.evenly(2.5, 5.5)), (row, at) =>
        scaled(row, 1 + 2 * step * at),
      ),
    () => copies(wave(dice), ([x, y], at) => [x, y + 0.7 * step * at]),
    () =>
      copies(spiral(dice.evenly(1.5, 4) / arms, 0.2), (row, at) => turned(row, (2 * PI * at) / arms), arms),
    () =>
      copies(
        arc(dice.evenly(2.4, 3.5)).map(([x, y]) => [x * (0.7 + step), y]),
        ([x, y], at) => [at % 2 ? reach * (0.2 + step) - x : x, y + 1.1 * shift * at],
        2,
      ),
  ])();
}

/** Bands that run side by side, far enough apart for the eye to follow each. */
export function bands(dice: Dice, rows: number): Scene {
  const strokes = copiesOf(dice);
  const lines = strokes.map((stroke) => {
    const pen = penFor(dice, stroke, 0, false);
    return times(200, (at) => pen(at / 200));
  });
  const gap = Math.min(...lines[0].map((row) => nearest(row, lines[1])));
  const isSoft = dice.chance(0.6);
  const width = gap / dice.between(isSoft ? 4.2 : 5, dice.pick([9, 9, 30, 30, 3000]));
  const [draw, unlike, angle] = [styleOf(dice), dice.pick([1, 1, 2, 5]), dice.evenly(0, PI)];
  const shares = strokes.map(() => dice.between(1, unlike));
  const total = shares.reduce((a, b) => a + b);
  const groups = strokes.map((stroke, at) => {
    const pen = penFor(dice, stroke, width * dice.between(0.8, 1.15), isSoft);
    return draw(pen, Math.max(50, Math.round((rows * shares[at]) / total))).map((row) => turned(row, angle));
  });
  const isVisible = groups.every((group) => 2 * width + 1.5 * spacingOf(group) < gap);
  return isVisible ? { groups } : bands(dice, Math.min(1500, 1.1 * rows));
}

/** Filled solids that meet at a point, or that a thin bridge links. */
export function necks(dice: Dice, rows: number): Scene {
  const discs = [{ centre: [0, 0], radius: 1 }];
  const noise: Row[] = [];
  const unlike = dice.pick([1, 1.5, 3]);
  for (const count = dice.count(2, Math.max(2, Math.min(8, rows / 60))); discs.length < count; ) {
    const [from, radius, way] = [dice.pick(discs), dice.between(1 / unlike, 1), dice.direction(2)];
    const gap = dice.pick([-0.04, 0, 0.1, 0.25, 0.5]);
    const centre = moved(from.centre, way, from.radius + radius + gap);
    if (discs.some((disc) => disc !== from && distance(disc.centre, centre) < disc.radius + radius)) continue;
    discs.push({ centre, radius });
    const bridge = dice.chance(0.5)
      ? Math.max(0, Math.round(gap * sqrt(rows / count) * dice.evenly(0.6, 1.5)))
      : 0;
    const onBridge = () =>
      moved(moved(from.centre, way, from.radius + gap * dice.next()), dice.normals(2), 0.03);
    noise.push(...times(bridge, onBridge));
  }
  const [area, draw] = [discs.reduce((sum, { radius }) => sum + radius ** 2, 0), styleOf(dice)];
  const groups = discs.map(({ centre, radius }) =>
    draw(
      () => moved(centre, fillings.ball(dice, 2), radius / 2),
      Math.max(12, Math.round((rows * radius ** 2) / area)),
    ),
  );
  return { groups, noise };
}
