// A filled square, cut into pieces by narrow channels.

import { type Dice, dot, moved, nearest, type Row, type Scene, scaled, turned } from './chance';
import { anyStrokes, type Pen, penFor, styleOf } from './figures';
import { times } from './times';

const { PI, sin, sqrt } = Math;

/** The piece that a place belongs to, or −1 in a channel. */
type PieceOf = (row: Row) => number;

function sheet(dice: Dice, rows: number, count: number, pieceOf: PieceOf): Scene {
  const unlike = dice.pick([1, 1, 2, 4]);
  const densities = times(count, () => dice.between(1 / unlike, 1));
  const pen: Pen = (t) => {
    for (let x = t; ; x = dice.next()) {
      const row = [x, dice.next()];
      if (dice.chance(densities[pieceOf(row)] ?? 0)) return row;
    }
  };
  const all = styleOf(dice)(pen, rows);
  const pieces = all.map(pieceOf);
  const groups = times(count, (piece) => all.filter((_, at) => pieces[at] === piece));
  const strewn = dice.chance(0.4) ? Math.round(rows * dice.between(0.03, 0.15)) : 0;
  return {
    groups: groups.filter(({ length }) => length >= 8),
    noise: times(strewn, () => [dice.next(), dice.next()]),
  };
}

const channelFor = (dice: Dice, rows: number) => dice.between(1.5, 4) / sqrt(rows);

/** Compact pieces with winding edges. */
export function jigsaw(dice: Dice, rows: number): Scene {
  const count = dice.count(2, Math.max(2, Math.min(9, rows / 80)));
  const sites: Row[] = [];
  while (sites.length < count) {
    const site = [dice.next(), dice.next()];
    if (nearest(site, sites) > 0.6 / sqrt(count)) sites.push(site);
  }
  const [sway, flatness] = [dice.pick([0, 0.05, 0.1, 0.15]), dice.between(1, 3)];
  const ripples = times(2, () => ({
    way: scaled(dice.direction(2), dice.evenly(4, 12)),
    phase: dice.evenly(0, 7),
  }));
  const channel = Math.min(0.4 / sqrt(count), channelFor(dice, rows));
  const rim = times(8, (at) => turned([channel / 2, 0], (at * PI) / 4));
  const siteOf = (row: Row) => {
    const bent = row.map((value, j) => value + sway * sin(dot(row, ripples[j].way) + ripples[j].phase));
    const lengths = sites.map((site) => Math.hypot(bent[0] - site[0], flatness * (bent[1] - site[1])));
    return lengths.indexOf(Math.min(...lengths));
  };
  return sheet(dice, rows, count, (row) => {
    const site = siteOf(row);
    return rim.every((step) => siteOf(moved(row, step)) === site) ? site : -1;
  });
}

/** Long, bent and branching pieces, each grown from a line until it nears the next. */
export function mosaic(dice: Dice, rows: number): Scene {
  const channel = 0.75 * channelFor(dice, rows);
  const count = Math.round(dice.evenly(2, Math.max(2, Math.min(10, rows / 80))));
  const isUpright = dice.chance(0.5);
  const lines: Row[][] = [];
  for (let attempt = 0; lines.length < count && (attempt < 600 || lines.length < 2); attempt++) {
    const pen = penFor(dice, anyStrokes(dice), 0, false);
    const size = dice.between(0.5, 1) * (0.03 + 0.45 * 0.995 ** attempt);
    const [angle, centre] = [
      isUpright ? (dice.pick([0, 1, 2, 3]) * PI) / 2 : dice.evenly(0, 7),
      [dice.next(), dice.next()],
    ];
    const line = times(50, (at) => moved(centre, turned(pen(at / 50), angle), size));
    const isFree = (row: Row) =>
      row.every((value) => value > 0.02 && value < 0.98) &&
      lines.every((other) => nearest(row, other) > channel + 0.04);
    if (line.every(isFree)) lines.push(line);
  }
  const reach = dice.between(0.035, 0.12);
  return sheet(dice, rows, lines.length, (row) => {
    const lengths = lines.map((line) => nearest(row, line));
    const [first, second] = [...lengths].sort((a, b) => a - b);
    return first < reach && second - first > channel ? lengths.indexOf(first) : -1;
  });
}
