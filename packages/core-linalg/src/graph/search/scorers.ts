// A search only decides which rows meet. A scorer measures them, and offers each pair to the lists of candidates.

import { indicesBelow, type PairMeasure } from '@clusterlens/core';
import { meetingsFields, scorerFields } from '../../generated/layouts';
import { meetingsKernels } from '../../generated/meetings';
import { inParallel } from '../../threads/in-parallel';
import { threadCount } from '../../threads/settings';
import { type Workspace, withWorkspace } from '../../wasm/workspace';
import type { Candidates } from './candidates';
import type { Codes } from './codes';
import { countOf, type KernelRows, type Rows } from './source';
import { Stage } from './stage';

/** As in assembly/kernels/meetings.ts. */
export const PACKED = 128;

/** Which rows meet. */
export interface Meetings {
  /** Row numbers, in the workspace. */
  readonly members: Int32Array;
  /** Four places among the members for each meeting: where its left range starts and ends, then its right one. */
  readonly ranges: ArrayLike<number>;
  /**
   * If so, a row on the right meets only those listed before it, both gain, and lists go by row.
   * If not, only the left row gains, and lists go by its place among the members.
   */
  readonly isMutual: boolean;
}

/** One way of measuring pairs. */
export interface Scorer {
  /** Roughly the nanoseconds that a pair takes. */
  readonly pairCost: number;
  /** Returns about how many pairs met. */
  meet(lists: Candidates, meetings: Meetings): number;
  /** From now on, i stands for the row `order[i]`. For one use only. */
  renumber(order: Int32Array): void;
}

/** Roughly the nanoseconds that a pair of codes takes. */
export const codedPairCost = (columns: number): number => 0.4 + columns / 50;

/** Roughly the nanoseconds that a pair of staged rows takes. */
export const stagedPairCost = (columns: number): number => 2 + columns / 8;

/** Roughly the nanoseconds that a function takes for a pair. */
export const functionPairCost = (columns: number): number => 20 + columns;

function scorerOf(
  pairCost: number,
  renumber: Scorer['renumber'],
  run: (job: number, meetings: Meetings, pairs: number) => void,
): Scorer {
  return {
    pairCost,
    renumber,
    meet(lists, meetings) {
      const { members, ranges, isMutual } = meetings;
      let pairs = 0;
      for (let at = 0; at < ranges.length; at += 4) {
        const right = ranges[at + 3] - ranges[at + 2];
        pairs += right * (ranges[at + 1] - ranges[at] - (isMutual ? right / 2 : 0));
      }
      withWorkspace('neighbourGraph', (space) => {
        const { words, width } = lists;
        const job = {
          lists: words,
          width,
          isMutual: Number(isMutual),
          members,
          ranges: space.copy(Int32Array, ranges),
        };
        run(space.struct(meetingsFields, job).byteOffset, meetings, pairs);
      });
      return pairs;
    },
  };
}

/** Scores by the squared distance between `codes`. Without them, by the distance between a copy of the rows. */
export function kernelScorer(space: Workspace, source: KernelRows, codes?: Codes): Scorer {
  const { columns } = source.points;
  const stage = codes ? undefined : new Stage(space, source, countOf(source));
  stage?.add(0, stage.capacity);
  stage?.close();
  const doublesPerThread = 128 + (PACKED + 24) * (columns + 8);
  const scorer = space.struct(scorerFields, {
    codes: codes?.address ?? 0,
    stage: stage?.address ?? 0,
    measure: source.measure,
    columns,
    scratch: space.f64(threadCount() * doublesPerThread),
    doublesPerThread,
  }).byteOffset;
  const pairCost = (codes ? codedPairCost : stagedPairCost)(columns);
  const renumber = (order: Int32Array) => {
    if (!stage) return codes?.renumber(order);
    stage.filled = 0;
    for (const row of order) stage.add(row, row + 1);
    stage.close();
  };
  return scorerOf(pairCost, renumber, (job, { ranges }, pairs) => {
    const count = ranges.length / 4;
    // Long chunks keep threads in different parts of the data, and so out of each other's lists.
    const split = { count, grain: Math.ceil(count / 64), work: 10 * pairs * pairCost };
    inParallel(meetingsKernels().meet, split, job, scorer);
  });
}

/** Scores on the calling thread, by a function. */
export function functionScorer(measure: PairMeasure, { rows, columns }: Rows): Scorer {
  const { offerPair } = meetingsKernels();
  let rowOf = indicesBelow(rows);
  const renumber = (order: Int32Array) => {
    rowOf = order;
  };
  return scorerOf(functionPairCost(columns), renumber, (job, { members, ranges, isMutual }) => {
    for (let at = 0; at < ranges.length; at += 4) {
      for (let right = ranges[at + 2]; right < ranges[at + 3]; right++) {
        for (let left = ranges[at], end = isMutual ? right : ranges[at + 1]; left < end; left++) {
          const a = rowOf[members[left]];
          const b = rowOf[members[right]];
          // Always in the same order, in case the function rounds differently the other way round.
          offerPair(job, left, right, a < b ? measure(a, b) : measure(b, a));
        }
      }
    }
  });
}
