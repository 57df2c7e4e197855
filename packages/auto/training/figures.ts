// Shapes of about unit size, each a line drawn with a thick pen.

import { fillings } from './clouds';
import { distance, moved, nearest, type Row, type Sampler, scaled } from './sampler';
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
export function wave(sampler: Sampler): Stroke {
  const [bends, height, phase] = [
    sampler.evenly(1, 4),
    sampler.pick([0, 0.15, 0.3, 0.6]),
    sampler.evenly(0, 2 * PI),
  ];
  const form = sampler.pick([sin, sin, (angle: number) => Math.asin(sin(angle))]);
  return traced((t) => [2 * t - 1, height * form(phase + PI * bends * t)]);
}

/** Closed lines, so that copies can lie within each other. */
export function loop(sampler: Sampler): Stroke {
  const flatness = sampler.pick([1, 1, 0.7, 0.5]);
  if (sampler.chance(0.7)) return arc(2 * PI, flatness);
  const corners = sampler.pick([3, 4, 4, 4]);
  const angleOf = (corner: number) => (2 * PI * (corner + 0.5)) / corners;
  return times(corners + 1, (corner) => [cos(angleOf(corner)), flatness * sin(angleOf(corner))]);
}

/** Straight strokes that branch off each other at right angles, as in a letter. */
function branches(sampler: Sampler): Stroke[] {
  const strokes = [
    [
      [-1, 0],
      [1, 0],
    ],
  ];
  for (let left = sampler.count(1, 7); left > 0; left--) {
    const [from, to] = sampler.pick(strokes);
    const way = moved(to, from, -1);
    const start = moved(from, way, sampler.pick([0, 1, 1, 0.5, sampler.next()]));
    const length = (sampler.pick([-1, 1]) * sampler.evenly(0.5, 1.5)) / Math.hypot(...way);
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

function scribble(sampler: Sampler): Stroke {
  const [curl, sway, phase] = [sampler.evenly(-4, 4), sampler.evenly(0, 1.5), sampler.evenly(0, 2 * PI)];
  let pen = [0, 0];
  return traced((t) => {
    const angle = curl * t + sway * sin(phase + 8 * t);
    pen = moved(pen, [cos(angle), sin(angle)], 0.06);
    return pen;
  });
}

export const anyStrokes = (sampler: Sampler): Stroke[] =>
  sampler.pick([
    () => [arc(sampler.evenly(2, 5.5), sampler.evenly(0.6, 1))],
    () => [wave(sampler)],
    () => [loop(sampler)],
    () => [scribble(sampler)],
    () => branches(sampler),
  ])();

/** Draws the row at a share `t` of the way through a figure. */
export type Pen = (t: number) => Row;

/** Follows the strokes at an even pace, and scatters rows around them with standard deviation `width`. */
export function penFor(sampler: Sampler, strokes: Stroke[], width: number, isSoft: boolean): Pen {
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
    return moved(centre, fill(sampler, centre.length), width);
  };
}

/** How a scene's rows are spread: by chance, thinning towards one end, in patches, or more evenly than by chance. */
export function styleOf(sampler: Sampler): (pen: Pen, rows: number) => Row[] {
  const kind = sampler.next();
  const tries = kind < 0.75 ? 1 : sampler.pick([2, 4, 8]);
  const power = kind < 0.2 ? sampler.evenly(1.1, 1.7) : 1;
  const [patchiness, patches] = [sampler.chance(0.25) ? sampler.evenly(0.1, 0.4) : 0, sampler.evenly(10, 60)];
  const place = () => {
    const t = sampler.next() ** power;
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
