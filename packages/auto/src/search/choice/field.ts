// The candidates side by side: each is judged by its own signs, and by how they compare with its rivals'.
import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { Graph } from '../boundaries/graph';
import type { Candidate } from '../candidate';
import { type Division, isSame } from '../division';
import type { Fits } from '../fits';
import type { Signs } from '../network';
import { clusterSigns, divisionSigns, modelSigns } from './partition-signs';
import { sampleSigns } from './sample-signs';

const { asinh, max, min } = Math;

/** Partitions with this adjusted Rand index back each other. */
const ALIKE = 0.9;
/** Partitions whose sizes have entropies this close are equally fine. */
const AS_FINE = 0.1;

/** The different partitions into two or more clusters, and all that can be said of any partition beside them. */
export interface Field {
  /** Of equal candidates, the one that needed the fewest parts. */
  readonly entries: readonly Candidate[];
  signsOf(division: Division): Signs;
}

/** Lines the candidates up. */
export function fieldOf(graph: Graph, fits: Fits, candidates: readonly Candidate[]): Field {
  const divided = candidates.filter(({ k }) => k > 1).sort((a, b) => a.parts - b.parts);
  const entries = divided.filter(
    (candidate, at) => divided.findIndex((other) => isSame(candidate, other)) === at,
  );
  const votes = entries.map(
    (entry) => divided.filter((other) => isSame(entry, other)).length / candidates.length,
  );
  const { signs: shared, oneGroup } = sampleSigns(graph, fits);
  const measure = (division: Division) => ({
    ...divisionSigns(division),
    ...clusterSigns(graph, division, fits, oneGroup),
    ...modelSigns(graph, division, fits, oneGroup),
  });
  const rivals = entries.map(measure);

  function signsOf(division: Division): Signs {
    const own = rivals[entries.indexOf(division as Candidate)] ?? measure(division);
    const all = [...rivals, own];
    const likeness = entries.map(({ labels }) => adjustedRand(division.labels, labels));
    const backing = (support: (value: number) => number) =>
      likeness.reduce((sum, value, at) => sum + votes[at] * support(value), 0);
    const leader = all.reduce((a, b) => (b.score > a.score ? b : a));
    const peers = all.filter(({ entropy }) => Math.abs(entropy - own.entropy) < AS_FINE);
    const finer = all.filter(({ entropy }) => entropy > own.entropy + AS_FINE);
    const coarser = all.filter(({ entropy }) => entropy < own.entropy - AS_FINE);
    return {
      ...shared,
      ...own,
      undivided: 1 - divided.length / candidates.length,
      votes: Math.sqrt(backing((value) => Number(value >= ALIKE))),
      agreement: backing((value) => value),
      leadingScore: leader.score,
      leadingOdds: leader.rowOdds,
      likeLeader: likeness[all.indexOf(leader)] ?? 1,
      moreThanLeader: own.clusters - leader.clusters,
      scoreLag: asinh(10 * (leader.score - own.score)),
      gainLag: asinh(10 * (max(...all.map(({ gaussianGain }) => gaussianGain)) - own.gaussianGain)),
      leakLag: asinh(3 * (own.leak - min(own.leak, ...peers.map(({ leak }) => leak)))),
      coarserOdds: max(-3, ...coarser.map(({ leastOdds }) => leastOdds)),
      finerScore: max(-4, ...finer.map(({ score }) => score)) - own.score,
      finerOdds: max(-3, ...finer.map(({ leastOdds }) => leastOdds)),
    };
  }
  return { entries, signsOf };
}
