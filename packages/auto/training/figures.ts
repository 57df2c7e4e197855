// Shapes of about unit size, each a line drawn with a thick pen.

import { type Dice, distance, moved, nearest, type Row, scaled } from './chance';
import { fillings } from './clouds';
import { times } from './times';

const { PI, cos, sin } = Math;

/** A line, as the corners that it passes. */
export type Stroke = Row[];

const traced = (at: (t: number) => Row): Stroke => times(61, (step) => at(step / 60));

export const arc = (turn: number, flatness = 1): Stroke =>
  traced((t) => [cos(turn * (t - 0.5)), flatness * sin(turn * (t - 0.5))]);

export const spiral = (turns: number, start: number): Stroke =>
  traced((t) => scaled([cos(2 * PI * turns * t), sin(2 * PI * turns * t)], start + (1 - start) * t));

/** Lines that run from left to right, so that copies can lie above each other. */
export function wave(dice: Dice): Stroke {
  const [bends, height, phase] = [dice.evenly(1, 4), dice.pick([0, 0.15, 0.3, 0.6]), dice.evenly(0, 2 * PI)];
  const form = dice.pick([sin, sin, (angle: number) => Math.asin(sin(angle))]);
  return traced((t) => [2 * t - 1, height * form(phase + PI * bends * t)]);
}

/** Closed lines, so that copies can lie within each other. */
export function loop(dice: Dice): Stroke {
  const flatness = dice.pick([1, 1, 0.7, 0.5]);
  if (dice.chance(0.7)) return arc(2 * PI, flatness);
  const corners = dice.pick([3, 4, 4, 4]);
  const angleOf = (corner: number) => (2 * PI * (corner + 0.5)) / corners;
  return times(corners + 1, (corner) => [cos(angleOf(corner)), flatness * sin(angleOf(corner))]);
}

/** Straight strokes that branch off each other at right angles, as in a letter. */
function branches(dice: Dice): Stroke[] {
  const strokes = [
    [
      [-1, 0],
      [1, 0],
    ],
  ];
  for (let left = dice.count(1, 7); left > 0; left--) {
    const [from, to] = dice.pick(strokes);
    const way = moved(to, from, -1);
    const start = moved(from, way, dice.pick([0, 1, 1, 0.5, dice.next()]));
    const length = (dice.pick([-1, 1]) * dice.evenly(0.5, 1.5)) / Math.hypot(...way);
    strokes.push([start, moved(start, [-way[1], way[0]], length)]);
  }
  return strokes;
}

/** A back from 0 to 2, with teeth of length 1. */
export const comb = (teeth: number): Stroke[] => [
  [
    [0, 0],
    [2, 0],
  ],
  ...times(teeth, (at) => [
    [(2 * at) / teeth, 0],
    [(2 * at) / teeth, 1],
  ]),
];

function scribble(dice: Dice): Stroke {
  const [curl, sway, phase] = [dice.evenly(-4, 4), dice.evenly(0, 1.5), dice.evenly(0, 2 * PI)];
  let pen = [0, 0];
  return traced((t) => {
    const angle = curl * t + sway * sin(phase + 8 * t);
    pen = moved(pen, [cos(angle), sin(angle)], 0.06);
    return pen;
  });
}

export const anyStrokes = (dice: Dice): Stroke[] =>
  dice.pick([
    () => [arc(dice.evenly(2, 5.5), dice.evenly(0.6, 1))],
    () => [wave(dice)],
    () => [loop(dice)],
    () => [scribble(dice)],
    () => branches(dice),
  ])();

/** Draws the row at a share `t` of the way through a figure. */
export type Pen = (t: number) => Row;

/** Follows the strokes at an even pace, and scatters rows around them with standard deviation `width`. */
export function penFor(dice: Dice, strokes: Stroke[], width: number, isSoft: boolean): Pen {
  let total = 0;
  const pieces = strokes.flatMap((stroke) =>
    stroke.slice(1).map((to, at) => {
      const length = distance(stroke[at], to);
      total += length;
      return { from: stroke[at], to, length, end: total };
    }),
  );
  const fill = isSoft ? fillings.gaussian : fillings.box;
  return (t) => {
    const { from, to, length, end } = pieces.find(({ end }) => end >= t * total) ?? pieces[0];
    const centre = moved(to, moved(from, to, -1), (end - t * total) / length);
    return moved(centre, fill(dice, centre.length), width);
  };
}

/** How a scene's rows are spread: by chance, thinning towards one end, in patches, or more evenly than by chance. */
export function styleOf(dice: Dice): (pen: Pen, rows: number) => Row[] {
  const kind = dice.next();
  const tries = kind < 0.75 ? 1 : dice.pick([2, 4, 8]);
  const power = kind < 0.2 ? dice.evenly(1.1, 1.7) : 1;
  const [patchiness, patches] = [dice.chance(0.25) ? dice.evenly(0.1, 0.4) : 0, dice.evenly(10, 60)];
  const place = () => {
    const t = dice.next() ** power;
    return Math.min(1, t + (patchiness * sin(patches * t)) / patches);
  };
  return (pen, count) => {
    const rows: Row[] = [];
    while (rows.length < count) {
      const drawn = times(count > 600 ? Math.min(2, tries) : tries, () => pen(place()));
      const room = drawn.length > 1 ? drawn.map((row) => nearest(row, rows)) : [0];
      rows.push(drawn[room.indexOf(Math.max(...room))]);
    }
    return rows;
  };
}
