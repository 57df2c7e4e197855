// The scorer's input: a candidate's own features, and how they compare with those of the other candidates.
import { adjustedRand } from '@clusterlens/extrinsic-metrics';
import type { ConnectivityGraph } from '../boundaries/connectivity';
import type { Candidate } from '../candidate';
import type { FeatureVector } from '../network';
import type { ReferencePanel } from '../panel/reference-panel';
import { isSame, type MeasuredPartition } from '../partition';
import { clusterFeatures, panelFeatures, partitionFeatures } from './partition-features';
import { sampleFeatures } from './sample-features';

const { asinh, max, min } = Math;

/** Partitions with this adjusted Rand index back each other. */
const ALIKE = 0.9;
/** Partitions whose sizes have entropies this close are equally fine. */
const AS_FINE = 0.1;

/** The different partitions into two or more clusters, and the features of any partition relative to them. */
export interface CandidateFeatures {
  /** Of equal candidates, the one that needed the fewest parts. */
  readonly distinct: readonly Candidate[];
  featuresOf(partition: MeasuredPartition): FeatureVector;
}

/** Measures the candidates, against which every partition is then compared. */
export function candidateFeatures(
  graph: ConnectivityGraph,
  panel: ReferencePanel,
  candidates: readonly Candidate[],
): CandidateFeatures {
  const divided = candidates.filter(({ k }) => k > 1).sort((a, b) => a.parts - b.parts);
  const distinct = divided.filter(
    (candidate, at) => divided.findIndex((other) => isSame(candidate, other)) === at,
  );
  const votes = distinct.map(
    (entry) => divided.filter((other) => isSame(entry, other)).length / candidates.length,
  );
  const { features: shared, oneGroup } = sampleFeatures(graph, panel);
  const measure = (partition: MeasuredPartition) => ({
    ...partitionFeatures(partition),
    ...clusterFeatures(graph, partition, panel, oneGroup),
    ...panelFeatures(graph, partition, panel),
  });
  const measured = distinct.map(measure);

  function featuresOf(partition: MeasuredPartition): FeatureVector {
    const own = measured[distinct.indexOf(partition as Candidate)] ?? measure(partition);
    const all = [...measured, own];
    const likeness = distinct.map(({ labels }) => adjustedRand(partition.labels, labels));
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
      scoreLag: asinh(10 * (leader.score - own.score)),
      gainLag: asinh(10 * (max(...all.map(({ gaussianGain }) => gaussianGain)) - own.gaussianGain)),
      leakLag: asinh(3 * (own.leak - min(own.leak, ...peers.map(({ leak }) => leak)))),
      coarserOdds: max(-3, ...coarser.map(({ leastOdds }) => leastOdds)),
      finerScore: max(-4, ...finer.map(({ score }) => score)) - own.score,
      finerOdds: max(-3, ...finer.map(({ leastOdds }) => leastOdds)),
    };
  }
  return { distinct, featuresOf };
}
