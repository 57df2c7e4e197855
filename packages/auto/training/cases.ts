// Runs the search on scenes whose groups are known, and notes the signs that it saw beside the truth.
import { clusterSizes, createRandom, encodeLabels } from '@clusterlens/core';
import { createRunner } from '@clusterlens/core-linalg';
import { adjustedRand, matchClusters } from '@clusterlens/extrinsic-metrics';
import type { Site } from '../src/search/boundaries/boundary';
import { neighbourGraph } from '../src/search/boundaries/graph';
import { candidatesOf } from '../src/search/candidate';
import { fieldOf } from '../src/search/choice/field';
import { joinParts, judgeOf, measureDivision } from '../src/search/division';
import { fitsOf } from '../src/search/fits';
import { type Network, oddsFrom, type Signs } from '../src/search/network';
import { dot } from './chance';
import { sceneAt } from './scenes';

/** The share of a scene's fits whose boundaries are noted. Those of one scene are much alike. */
const NOTED_SHARE = 0.35;
/** A side that is mostly noise should rather be joined, but little is at stake. */
const NOISY = { real: 0.2, stake: 0.02 };
/** A match is the adjusted Rand index, and for this share the mean Jaccard similarity, in which small groups count. */
const JACCARD_SHARE = 0.25;

/** A boundary, how far from 0 to 1 its sides hold different groups, and what a mistake at it would cost. */
export interface BoundaryCase {
  signs: Signs;
  real: number;
  stake: number;
}

/** The partitions on offer for one scene, and how well each matches its groups. */
export interface ChoiceCase {
  signs: Signs[];
  matches: number[];
  isGrouped: boolean;
}

async function searched(index: number) {
  const { sample, distance, truth } = sceneAt(index);
  const groups = Math.max(...truth) + 1;
  // Some users allow fewer clusters than there are, and some allow many.
  const kMax = index % 25 === 0 ? 2 + (index % 7) : groups > 20 && index % 3 === 0 ? 50 : 20;
  const runner = createRunner('training', { threads: 1 });
  const fits = await fitsOf({ sample, distance, random: createRandom(), kMax }, runner);
  return { truth, groups, kMax, runner, fits, graph: neighbourGraph(fits.points) };
}

function truthAt({ sides }: Site, truth: number[], groups: number): Omit<BoundaryCase, 'signs'> {
  const [a, b] = sides.map((rows) => [
    ...clusterSizes(
      Int32Array.from(rows, (row) => truth[row]),
      groups,
    ),
  ]);
  const members = [a, b].map((counts) => counts.reduce((x, y) => x + y));
  if (members.some((count, side) => 2 * count < sides[side].length)) return NOISY;
  return {
    real: 1 - dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)),
    stake: Math.sqrt(Math.min(...members) / truth.length),
  };
}

/** The boundaries met while a scene's parts are joined: by `network`, or else by the truth. */
export async function boundaryCases(index: number, network?: Network): Promise<BoundaryCase[]> {
  const { truth, groups, fits, graph } = await searched(index);
  const cases: BoundaryCase[] = [];
  const judge = judgeOf(graph, (signs, site) => {
    const known = truthAt(site, truth, groups);
    cases.push({ signs, ...known });
    return network ? oddsFrom(network, signs)[0] : known.real - 0.6;
  });
  const random = createRandom(index);
  const round = fits.rounds[Math.floor(random.next() * fits.rounds.length)];
  for (const parts of [...fits.cuts.filter(() => random.next() < NOTED_SHARE), fits.mixtures[0], round]) {
    if (parts) measureDivision(judge, joinParts(judge, parts.labels, { leastOdds: 0, most: Infinity }));
  }
  // A scene of many groups has many boundaries, and should not drown the others.
  const total = cases.reduce((sum, { stake }) => sum + stake, 0);
  return cases.map((each) => ({ ...each, stake: each.stake / Math.sqrt(total) }));
}

function matchOf(truth: number[], labels: Int32Array): number {
  const [known, found] = [truth, [...labels]].map((all) =>
    encodeLabels(all.filter((_, row) => truth[row] >= 0)),
  );
  const [knownSizes, foundSizes] = [known, found].map((each) => clusterSizes(each.labels, each.k));
  const jaccards = matchClusters(known.labels, found.labels).reduce(
    (sum, { truth: group, predicted, count }) =>
      sum + (count && count / (knownSizes[Number(group)] + foundSizes[Number(predicted)] - count)),
    0,
  );
  const rand = adjustedRand(known.labels, found.labels);
  return Math.max(0, (1 - JACCARD_SHARE) * rand + (JACCARD_SHARE * jaccards) / Math.max(known.k, found.k));
}

/** The choice that a scene offers when `network` weighs its boundaries, if it offers any. */
export async function choiceCases(index: number, network: Network): Promise<ChoiceCase[]> {
  const { truth, groups, kMax, runner, fits, graph } = await searched(index);
  const judge = judgeOf(graph, (signs) => oddsFrom(network, signs)[0]);
  const { entries, signsOf } = fieldOf(graph, fits, await candidatesOf(judge, fits, kMax, runner));
  const matches = entries.map(({ labels }) => matchOf(truth, labels));
  return entries.length > 0 ? [{ signs: entries.map(signsOf), matches, isGrouped: groups > 1 }] : [];
}
