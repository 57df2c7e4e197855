import { type FeatureVector, logitsOf } from '../network';
import { type MeasuredPartition, weakestOf } from '../partition';
import { logistic, meanOf } from '../summaries';
import networks from './weights.json';

/** The log odds that the search reaches in about 1 of 500 single groups. */
const CHANCE_ODDS = 3;
/** The training scenes hold many deceptive single groups. With these log odds added, 93% of them still get k = 1. */
const PRIOR_ODDS = 0.7;

/** What partitions with the same features have turned out to be, in data whose groups are known. */
export interface CandidateScore {
  /** How well it matches the true groups if there are any, from 0 to 1. */
  readonly match: number;
  /** The probability that the data has groups at all. */
  readonly grouped: number;
}

/** The score of a single cluster. */
export const UNDIVIDED: CandidateScore = { match: 0, grouped: 0 };

/** Scores a partition by its features. Boundaries that are all beyond chance prove groups, whatever the other features say. */
export function scoreCandidate(partition: MeasuredPartition, features: FeatureVector): CandidateScore {
  const outputs = networks.map((network) => logitsOf(network, features));
  const [match, grouped] = [0, 1].map((at) => meanOf(outputs.map((logits) => logits[at])));
  const proof = (weakestOf(partition)?.odds ?? -Infinity) - CHANCE_ODDS;
  return { match: logistic(match), grouped: logistic(Math.max(grouped + PRIOR_ODDS, proof)) };
}

/** The match to expect, counting none if the data is one group. */
export const expectedMatch = ({ match, grouped }: CandidateScore): number => match * grouped;

/** Whether more is to be expected of a partition than of the answer "no clusters". */
export const beatsOneGroup = (score: CandidateScore): boolean => expectedMatch(score) > 1 - score.grouped;
