// A filled square, cut into pieces by narrow channels.

import { anyStrokes, type Pen, penFor, styleOf } from './figures';
import { dot, moved, nearest, type Row, type Sampler, type Scene, scaled, turned } from './sampler';
import { times } from './times';

const { PI, sin, sqrt } = Math;

/** The piece that a place belongs to, or −1 in a channel. */
type PieceOf = (row: Row) => number;

function sheet(sampler: Sampler, rows: number, count: number, pieceOf: PieceOf): Scene {
  const unlike = sampler.pick([1, 1, 2, 4]);
  const densities = times(count, () => sampler.between(1 / unlike, 1));
  const pen: Pen = (t) => {
    for (let x = t; ; x = sampler.next()) {
      const row = [x, sampler.next()];
      if (sampler.chance(densities[pieceOf(row)] ?? 0)) return row;
    }
  };
  const all = styleOf(sampler)(pen, rows);
  const pieces = all.map(pieceOf);
  const groups = times(count, (piece) => all.filter((_, at) => pieces[at] === piece));
  const strewn = sampler.chance(0.4) ? Math.round(rows * sampler.between(0.03, 0.15)) : 0;
  return {
    groups: groups.filter(({ length }) => length >= 8),
    noise: times(strewn, () => [sampler.next(), sampler.next()]),
  };
}

const channelFor = (sampler: Sampler, rows: number) => sampler.between(1.5, 4) / sqrt(rows);

/** Compact pieces with winding edges. */
export function jigsaw(sampler: Sampler, rows: number): Scene {
  const count = sampler.count(2, Math.max(2, Math.min(9, rows / 80)));
  const sites: Row[] = [];
  while (sites.length < count) {
    const pair = [sampler.next(), sampler.next()];
    if (nearest(pair, sites) > 0.6 / sqrt(count)) sites.push(pair);
  }
  const [sway, flatness] = [sampler.pick([0, 0.05, 0.1, 0.15]), sampler.between(1, 3)];
  const ripples = times(2, () => ({
    way: scaled(sampler.direction(2), sampler.evenly(4, 12)),
    phase: sampler.evenly(0, 7),
  }));
  const channel = Math.min(0.4 / sqrt(count), channelFor(sampler, rows));
  const rim = times(8, (at) => turned([channel / 2, 0], (at * PI) / 4));
  const pairAt = (row: Row) => {
    const bent = row.map((value, j) => value + sway * sin(dot(row, ripples[j].way) + ripples[j].phase));
    const lengths = sites.map((pair) => Math.hypot(bent[0] - pair[0], flatness * (bent[1] - pair[1])));
    return lengths.indexOf(Math.min(...lengths));
  };
  return sheet(sampler, rows, count, (row) => {
    const pair = pairAt(row);
    return rim.every((step) => pairAt(moved(row, step)) === pair) ? pair : -1;
  });
}

/** Long, bent and branching pieces, each grown from a line until it nears the next. */
export function mosaic(sampler: Sampler, rows: number): Scene {
  const channel = 0.75 * channelFor(sampler, rows);
  const count = Math.round(sampler.evenly(2, Math.max(2, Math.min(10, rows / 80))));
  const isUpright = sampler.chance(0.5);
  const lines: Row[][] = [];
  for (let attempt = 0; lines.length < count && (attempt < 600 || lines.length < 2); attempt++) {
    const pen = penFor(sampler, anyStrokes(sampler), 0, false);
    const size = sampler.between(0.5, 1) * (0.03 + 0.45 * 0.995 ** attempt);
    const [angle, centre] = [
      isUpright ? (sampler.pick([0, 1, 2, 3]) * PI) / 2 : sampler.evenly(0, 7),
      [sampler.next(), sampler.next()],
    ];
    const line = times(50, (at) => moved(centre, turned(pen(at / 50), angle), size));
    const isFree = (row: Row) =>
      row.every((value) => value > 0.02 && value < 0.98) &&
      lines.every((other) => nearest(row, other) > channel + 0.04);
    if (line.every(isFree)) lines.push(line);
  }
  const reach = sampler.between(0.035, 0.12);
  return sheet(sampler, rows, lines.length, (row) => {
    const lengths = lines.map((line) => nearest(row, line));
    const [first, second] = [...lengths].sort((a, b) => a - b);
    return first < reach && second - first > channel ? lengths.indexOf(first) : -1;
  });
}
