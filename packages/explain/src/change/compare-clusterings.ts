// Which clusters of an earlier clustering live on in a later one.
import { checkLabelCount, describeValue, InputError, NOISE, sumOf, UNASSIGNED } from '@clusterlens/core';

/** A cluster lives on in another if each is the other's largest part, and they share this much of both. */
const PERSISTS = 1 / 3;
/** A cluster is new if fewer of its rows than this are like any earlier one. */
const FAMILIAR = 0.1;
/** An earlier cluster has gone if it has less than this of its former share. If that is unknown, of an even share. */
const DWINDLED = 0.1;
/** A part worth naming. */
const NOTABLE = 0.2;

/** What a later cluster has come from. */
export interface ClusterOrigin {
  /** Its number: an earlier cluster's if that lives on in it, and otherwise one that was never used. */
  label: number;
  /** `split` is one of several parts of an earlier cluster, and `merged` holds most of several. */
  status: 'kept' | 'new' | 'split' | 'merged';
  /** The earlier clusters, the largest part first. */
  from: number[];
}

/** How a later clustering differs from an earlier one. */
export interface ClusteringChange {
  /** By rising label. */
  clusters: ClusterOrigin[];
  /** The earlier clusters whose number is no longer used, and the later ones that their rows went to, if any. */
  gone: { label: number; into: number[] }[];
  /** How many rows each pair of clusters shares, the most first. Rows like no earlier cluster are from −1. */
  moves: { from: number; to: number; rows: number }[];
  /** The share of the rows that have the same number in both. */
  stayed: number;
}

/** What else is known of the earlier clustering. */
export interface EarlierClustering {
  /** Its clusters, which may have no rows now, and the share of the rows that each had. */
  readonly earlier?: readonly { readonly label: number; readonly share?: number }[];
  /** The rows that are like none of its clusters, whichever is nearest. */
  readonly unusual?: ArrayLike<boolean>;
  /** The first number for new clusters. By default, the one after its highest. */
  readonly nextLabel?: number;
  /** Whether the later clusters take the earlier numbers. They do by default. */
  readonly renumber?: boolean;
}

type Move = ClusteringChange['moves'][number];

function movesOf(before: ArrayLike<number>, after: ArrayLike<number>, unusual?: ArrayLike<boolean>): Move[] {
  const tallies = new Map<number, Map<number, Move>>();
  for (let row = 0; row < after.length; row++) {
    if (before[row] === UNASSIGNED || after[row] === UNASSIGNED) continue;
    const [from, to] = [unusual?.[row] ? NOISE : before[row], after[row]];
    if (!tallies.has(from)) tallies.set(from, new Map());
    const tally = tallies.get(from) as Map<number, Move>;
    if (!tally.has(to)) tally.set(to, { from, to, rows: 0 });
    (tally.get(to) as Move).rows++;
  }
  const moves = [...tallies.values()].flatMap((tally) => [...tally.values()]);
  return moves.sort((a, b) => b.rows - a.rows || a.from - b.from || a.to - b.to);
}

function clustersIn(labels: ArrayLike<number>): number[] {
  const distinct = new Set<number>();
  for (let row = 0; row < labels.length; row++) distinct.add(labels[row]);
  for (const label of distinct) {
    if (!(Number.isInteger(label) && label >= UNASSIGNED))
      throw new InputError(
        `compareClusterings: got the label ${describeValue(label)}. Use whole numbers from 0.`,
      );
  }
  return [...distinct].filter((label) => label >= 0).sort((a, b) => a - b);
}

const rowsOf = (moves: readonly Move[]) => sumOf(moves.map(({ rows }) => rows));

/**
 * Follows clusters from one clustering of some rows to another, and numbers the later ones to match.
 * @param before Each row's earlier cluster, or the one that an earlier model gives it.
 * @param after Each row's later cluster.
 * @param options What else is known of the earlier clustering.
 * @returns The change, and `labels`: `after` in the new numbers, which the change also uses.
 * @example
 * const { labels, clusters, gone } = compareClusterings([0, 0, 1, 1], [1, 1, 0, 0]); // labels: 0, 0, 1, 1
 */
export function compareClusterings(
  before: ArrayLike<number>,
  after: ArrayLike<number>,
  options: EarlierClustering = {},
): ClusteringChange & { labels: Int32Array } {
  checkLabelCount(before, 'compareClusterings');
  checkLabelCount(after, 'compareClusterings', before.length);
  const earlier: NonNullable<EarlierClustering['earlier']> =
    options.earlier ?? clustersIn(before).map((label) => ({ label }));
  const later = clustersIn(after);
  const moves = movesOf(before, after, options.unusual);
  const total = rowsOf(moves);
  const leaving = new Map(
    earlier.map(({ label, share = 1 / earlier.length }) => {
      const own = moves.filter(({ from }) => from === label);
      const isLeft = !options.earlier || rowsOf(own) >= DWINDLED * share * total;
      return [label, isLeft ? own : []];
    }),
  );
  const arriving = new Map(later.map((label) => [label, moves.filter(({ to }) => to === label)]));
  const ofEarlier = ({ from, rows }: Move) => rows / (rowsOf(leaving.get(from) ?? []) || Infinity);
  const ofLater = ({ to, rows }: Move) => rows / (rowsOf(arriving.get(to) ?? []) || Infinity);

  let next = Math.max(options.nextLabel ?? 0, ...earlier.map(({ label }) => label + 1));
  const origins = later.map((label): ClusterOrigin => {
    const sources = (arriving.get(label) as Move[]).filter(({ from }) => leaving.get(from)?.length);
    const [main] = sources;
    if (!main || sumOf(sources.map(ofLater)) < FAMILIAR) return { label: next++, status: 'new', from: [] };
    const siblings = leaving.get(main.from) as Move[];
    const isHeir = siblings[0] === main && Math.min(ofEarlier(main), main.rows / rowsOf(sources)) >= PERSISTS;
    const number = isHeir ? main.from : next++;
    const whole = sources.filter((move) => ofEarlier(move) > 0.5 || (isHeir && move === main));
    if (whole.length > 1) return { label: number, status: 'merged', from: whole.map(({ from }) => from) };
    const isPart = (move: Move) => ofLater(move) > 0.5;
    if ((isHeir || isPart(main)) && siblings.some((move) => move !== main && (isPart(move) || !isHeir)))
      return { label: number, status: 'split', from: [main.from] };
    if (isHeir) return { label: number, status: 'kept', from: [main.from] };
    const from = sources.filter((move) => ofLater(move) >= NOTABLE).map((move) => move.from);
    return { label: number, status: 'new', from };
  });

  if (options.renumber === false) for (const [at, label] of later.entries()) origins[at].label = label;
  const numbers = new Map(later.map((label, at) => [label, origins[at].label]));
  const renumbered = (label: number) => numbers.get(label) ?? label;
  const gone = [...leaving]
    .filter(([label]) => !origins.some((origin) => origin.label === label))
    .map(([label, own]) => ({
      label,
      into: own.filter((move) => move.to >= 0 && ofEarlier(move) >= NOTABLE).map(({ to }) => renumbered(to)),
    }));
  const labels = new Int32Array(after.length).map((_, row) => renumbered(after[row]));
  const stayed = labels.filter((label, row) => label === before[row] && label !== UNASSIGNED).length;
  return {
    labels,
    clusters: origins.sort((a, b) => a.label - b.label),
    gone,
    moves: moves.map((move) => ({ ...move, to: renumbered(move.to) })),
    stayed: stayed / total || 0,
  };
}
