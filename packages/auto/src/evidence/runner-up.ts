import type { Input, Runner } from '@clusterlens/core';
import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { AnalysisContext } from '../context';
import type { Decision } from '../decide';
import { extendLabels } from '../label-rows';
import type { Analysis } from '../result';
import type { Classic } from './classic';
import type { OtherLevel } from './levels';

/** The sweep speaks for these clusters only if it finds them, with this adjusted Rand index. */
const SWEEP_FINDS = 0.8;

interface Rival {
  readonly k: number;
  readonly algorithm: string;
  readonly points: Input;
  readonly labels: Int32Array;
  readonly reason: string;
}

function fromLevel(
  { k, labels, algorithm, title, isBest }: OtherLevel,
  answerK: number,
): Analysis['runnerUp'] {
  const how = isBest
    ? 'the best supported partition'
    : `a ${k > answerK ? 'finer' : 'coarser'} level with support of its own`;
  return { k, labels, algorithm, reason: `it is ${how}, and comes from ${title}` };
}

function fromSweep(decision: Decision, { sweep, elbow, rows, points }: Classic): Rival | undefined {
  const labelsAt = (k: number) => sweep?.labels[sweep.ks.indexOf(k)];
  const own = labelsAt(decision.k);
  if (
    !sweep ||
    !own ||
    adjustedRand(
      own,
      rows.map((row) => decision.labels[row]),
    ) < SWEEP_FINDS
  )
    return undefined;
  const backers: [number | null, string][] = [
    [sweep.k, 'most indices vote for it'],
    [elbow, 'the elbow points to it'],
  ];
  for (const [k, backer] of backers) {
    const labels = k !== null && k !== decision.k && labelsAt(k);
    if (!labels) continue;
    const drawback =
      k > decision.k
        ? 'its extra clusters overlap, with no clear gap between them'
        : 'it joins clusters that can be told apart';
    return { k, labels, points, algorithm: sweep.algorithm, reason: `${backer}, but ${drawback}` };
  }
}

/** The best supported other number of clusters, if any has support, with a label for every row used. */
export async function runnerUpOf(
  context: AnalysisContext,
  decision: Decision,
  [level]: readonly OtherLevel[],
  classic: Classic,
  runner: Runner,
): Promise<Analysis['runnerUp']> {
  if (level) return fromLevel(level, decision.k);
  const rival = fromSweep(decision, classic);
  if (!rival) return null;
  const { points, labels, ...description } = rival;
  return { ...description, labels: await extendLabels(context, points, labels, runner) };
}
