import { indicesBelow, type Random, sumOf } from '@clusterlens/core';
import { type Workspace, withWorkspace } from '../../wasm/workspace';
import { meetAllPairs, meetAllRows } from './all-pairs';
import { Candidates, type Found } from './candidates';
import { findCells } from './cells';
import { descend } from './descent';
import type { Scorer } from './scorers';

/** So many rows are searched exactly, to measure the recall. */
const PROBES = 160;

/** The search ends when the probes' recall is at least the first, and at least the second less three standard errors. */
const WANTED_RECALL = 0.965;
const LEAST_RECALL = 0.95;

/** How many candidates of each row meet at first, and at most. */
const FIRST_REACH = 16;
const LAST_REACH = 128;

/** Roughly the nanoseconds that a pair costs when rows are gathered for it, beyond its measuring. */
const GATHERED_PAIR_COST = 10;

/** About how many pairs meet for each neighbour, on easy data. */
const PAIRS_PER_NEIGHBOUR = 70;

const gatheredCost = (pairCost: number) => 1.3 * pairCost + GATHERED_PAIR_COST;

/** Roughly the nanoseconds of an approximate search of easy data. */
export const approximateCost = (rows: number, neighbours: number, pairCost: number): number =>
  rows * PAIRS_PER_NEIGHBOUR * Math.max(neighbours, FIRST_REACH) * gatheredCost(pairCost);

/** A round that leaves this share of the missed neighbours is the last at its reach. The more it has cost, the less. */
const STALLED = 0.9;

/** Twice the reach takes about three times the pairs, and raises the share that is missed to a power of about 2.3. */
function pairsToFinish(pairs: number, missed: number): number {
  const doublings = Math.log(Math.log(1 - WANTED_RECALL) / Math.log(Math.min(0.99, missed))) / Math.log(2.3);
  return pairs * 3 ** Math.max(0, doublings);
}

/** Returns a function that measures the recall of lists. A row as near as the last true neighbour counts as one. */
function recallProbe(space: Workspace, scorer: Scorer, rows: number, neighbours: number, random: Random) {
  const probes = random.sample(rows, Math.min(rows, PROBES));
  // Each probe finds itself too.
  const truth = meetAllRows(space, scorer, probes, rows, neighbours + 1);
  return (lists: Candidates) => {
    const recalls = Float64Array.from(probes, (row, probe) => {
      let found = 0;
      while (found < neighbours && lists.score(row, found) <= truth.score(probe, neighbours)) found++;
      return found / neighbours;
    });
    const mean = sumOf(recalls) / probes.length;
    const error = Math.sqrt(sumOf(recalls.map((recall) => (recall - mean) ** 2))) / probes.length;
    return { mean, isEnough: mean >= WANTED_RECALL && mean - 3 * error >= LEAST_RECALL };
  };
}

/** Lists of at least `width`, with the same entries. */
function widened(space: Workspace, lists: Candidates, width: number): Candidates {
  if (width <= lists.width) return lists;
  const wider = new Candidates(space, lists.count, width);
  for (let row = 0; row < lists.count; row++) {
    for (let rank = 0; rank < lists.width; rank++) {
      wider.words[wider.at(row, rank)] = lists.words[lists.at(row, rank)];
      wider.words[wider.at(row, rank) + 1] = lists.score(row, rank);
    }
  }
  return wider;
}

/**
 * Lists of candidates whose first `neighbours` have the wanted recall. Random cells give a start, and rounds of descent
 * improve it. Where they stall, more candidates take part; where that would cost more, all pairs meet.
 */
export function searchApproximately(
  space: Workspace,
  scorer: Scorer,
  rows: number,
  neighbours: number,
  random: Random,
): Found {
  const within = <Result>(work: (inner: Workspace) => Result) => withWorkspace(space.who, work);
  let reach = Math.max(FIRST_REACH, Math.ceil(2 * Math.sqrt(neighbours)));
  let lists = new Candidates(space, rows, Math.max(neighbours + 1, reach));
  // Numbering the rows cell by cell puts neighbours near each other in memory, which halves the time of large data.
  const rowOf: Int32Array = within((inner) => {
    const { members, ranges } = findCells(inner, scorer, rows, lists.width, random);
    const sorted = members.slice();
    scorer.renumber(sorted);
    members.set(indicesBelow(rows));
    scorer.meet(lists, { members, ranges, isMutual: true });
    return sorted;
  });
  const recallOf = recallProbe(space, scorer, rows, neighbours, random);
  const affordablePairs = (rows * rows * scorer.pairCost) / 2 / gatheredCost(scorer.pairCost);
  for (let order = rowOf; ; lists = widened(space, lists, reach)) {
    // Other cells give the descent a way from one cell to the next.
    let pairs = within((inner) => {
      const cells = findCells(inner, scorer, rows, lists.width, random);
      return cells.pairs + scorer.meet(lists, { ...cells, isMutual: true });
    });
    let missed = 1;
    for (let isStalled = false; !isStalled; ) {
      const round = within((inner) => descend(inner, scorer, lists, reach));
      pairs += round.pairs;
      order = round.order;
      const { mean, isEnough } = recallOf(lists);
      if (isEnough) return { lists, order, rowOf };
      isStalled = 1 - mean > (STALLED - pairs / affordablePairs / 2) * missed;
      missed = 1 - mean;
    }
    reach *= 2;
    if (reach > LAST_REACH || pairsToFinish(pairs, missed) > affordablePairs) {
      meetAllPairs(space, scorer, lists);
      return { lists, order, rowOf };
    }
  }
}
