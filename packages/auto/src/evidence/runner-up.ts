import type { Input, Runner } from '@clusterlens/core';
import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { AnalysisContext } from '../context';
import type { Decision } from '../decide';
import { extendLabels } from '../label-rows';
import type { Analysis } from '../result';
import type { SearchResult } from '../search/search';
import type { Classic } from './classic';

/** A candidate with another k is a rival if it has this share of the best one's match. */
const RIVAL_MATCH = 0.85;
/** From this adjusted Rand index with the answer, it only sets a few rows apart. */
const SAME = 0.9;
/** The sweep speaks for these clusters only if it finds them, with this adjusted Rand index. */
const SWEEP_FINDS = 0.8;

interface Rival {
  readonly k: number;
  readonly algorithm: string;
  readonly points: Input;
  readonly labels: Int32Array;
  readonly reason: string;
}

function fromCandidates(
  { sample, kMin }: AnalysisContext,
  decision: Decision,
  [best, ...others]: SearchResult['candidates'],
): Rival | undefined {
  const rival = [best, ...others].find(
    (candidate) =>
      candidate.k !== decision.k &&
      candidate.k >= Math.max(2, kMin) &&
      candidate.match >= RIVAL_MATCH * best.match &&
      (candidate === best || adjustedRand(candidate.labels, decision.labels) < SAME),
  );
  if (!rival) return undefined;
  const { k, labels, algorithm, title } = rival;
  const how = rival === best ? 'the best supported partition' : 'almost as well supported';
  return {
    k,
    labels,
    points: sample,
    algorithm: algorithm.id,
    reason: `it is ${how}, and comes from ${title}`,
  };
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
  search: SearchResult | undefined,
  classic: Classic,
  runner: Runner,
): Promise<Analysis['runnerUp']> {
  if (!search?.best) return null;
  const rival = fromCandidates(context, decision, search.candidates) ?? fromSweep(decision, classic);
  if (!rival) return null;
  const { points, labels, ...description } = rival;
  return { ...description, labels: await extendLabels(context, points, labels, runner) };
}
