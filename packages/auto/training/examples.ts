// Runs the search on scenes whose groups are known, and notes the features that it saw beside the truth.
import { clusterSizes, createRandom, encodeLabels } from '@clusterlens/core';
import { createRunner } from '@clusterlens/core-linalg';
import { adjustedRand, matchClusters } from '@clusterlens/extrinsic-metrics';
import type { ClusterPair } from '../src/search/boundaries/boundary';
import { connectivityGraph } from '../src/search/boundaries/connectivity';
import { candidatesOf } from '../src/search/candidate';
import { type FeatureVector, logitsOf, type Network } from '../src/search/network';
import { fitReferencePanel } from '../src/search/panel/reference-panel';
import { createBoundaryScorer, measurePartition, mergeClusters } from '../src/search/partition';
import { candidateFeatures } from '../src/search/scorer/candidate-features';
import { dot } from './sampler';
import { sceneAt } from './scenes';

/** The share of a scene's fits whose boundaries are noted. Those of one scene are much alike. */
const NOTED_SHARE = 0.35;
/** A side that is mostly noise should rather be joined, but little is at stake. */
const NOISY = { real: 0.2, weight: 0.02 };
/** A match is the adjusted Rand index, and for this share the mean Jaccard similarity, in which small groups count. */
const JACCARD_SHARE = 0.25;

/** A boundary, how far from 0 to 1 its sides hold different groups, and what a mistake at it would cost. */
export interface BoundaryExample {
  features: FeatureVector;
  real: number;
  weight: number;
}

/** The partitions on offer for one scene, and how well each matches its groups. */
export interface CandidateExample {
  features: FeatureVector[];
  matches: number[];
  isGrouped: boolean;
}

async function searched(index: number) {
  const { sample, distance, truth } = sceneAt(index);
  const groups = Math.max(...truth) + 1;
  // Some users allow fewer clusters than there are, and some allow many.
  const kMax = index % 25 === 0 ? 2 + (index % 7) : groups > 20 && index % 3 === 0 ? 50 : 20;
  const runner = createRunner('training', { threads: 1 });
  const panel = await fitReferencePanel({ sample, distance, random: createRandom(), kMax }, runner);
  return { truth, groups, kMax, runner, panel, graph: connectivityGraph(panel.points) };
}

function truthAt({ sides }: ClusterPair, truth: number[], groups: number): Omit<BoundaryExample, 'features'> {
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
    weight: Math.sqrt(Math.min(...members) / truth.length),
  };
}

/** The boundaries met while a scene's parts are joined: by `network`, or else by the truth. */
export async function boundaryExamples(index: number, network?: Network): Promise<BoundaryExample[]> {
  const { truth, groups, panel, graph } = await searched(index);
  const examples: BoundaryExample[] = [];
  const boundaryScorer = createBoundaryScorer(graph, (features, pair) => {
    const known = truthAt(pair, truth, groups);
    examples.push({ features, ...known });
    return network ? logitsOf(network, features)[0] : known.real - 0.6;
  });
  const random = createRandom(index);
  const round = panel.kmeansFits[Math.floor(random.next() * panel.kmeansFits.length)];
  for (const parts of [
    ...panel.overclusterings.filter(() => random.next() < NOTED_SHARE),
    panel.mixtures[0],
    round,
  ]) {
    if (parts)
      measurePartition(
        boundaryScorer,
        mergeClusters(boundaryScorer, parts.labels, { leastOdds: 0, most: Infinity }),
      );
  }
  // A scene of many groups has many boundaries, and should not drown the others.
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  return examples.map((each) => ({ ...each, weight: each.weight / Math.sqrt(total) }));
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

/** The choice that a scene offers when `network` classifies its boundaries, if it offers any. */
export async function candidateExamples(index: number, network: Network): Promise<CandidateExample[]> {
  const { truth, groups, kMax, runner, panel, graph } = await searched(index);
  const boundaryScorer = createBoundaryScorer(graph, (features) => logitsOf(network, features)[0]);
  const { distinct, featuresOf } = candidateFeatures(
    graph,
    panel,
    await candidatesOf(boundaryScorer, panel, kMax, runner),
  );
  const matches = distinct.map(({ labels }) => matchOf(truth, labels));
  return distinct.length > 0 ? [{ features: distinct.map(featuresOf), matches, isGrouped: groups > 1 }] : [];
}
