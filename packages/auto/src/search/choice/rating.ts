import { type Division, weakestOf } from '../division';
import { oddsFrom, type Signs } from '../network';
import { logistic } from '../summaries';
import network from './weights.json';

/** The log odds that the search reaches in about 1 of 500 single groups. */
const CHANCE_ODDS = 3;
/** The training scenes hold many deceptive single groups. With these log odds added, 9 in 10 of them still get k = 1. */
const PRIOR_ODDS = 1.4;

/** What partitions with the same signs have turned out to be, in data whose groups are known. */
export interface Rating {
  /** How well it matches the true groups if there are any, from 0 to 1. */
  readonly match: number;
  /** The probability that the data has groups at all. */
  readonly grouped: number;
}

/** The rating of a single cluster. */
export const UNDIVIDED: Rating = { match: 0, grouped: 0 };

/** Rates a partition by its signs. Boundaries that are all beyond chance prove groups, whatever the other signs say. */
export function ratingOf(division: Division, signs: Signs): Rating {
  const [match, grouped] = oddsFrom(network, signs);
  const proof = (weakestOf(division)?.odds ?? -Infinity) - CHANCE_ODDS;
  return { match: logistic(match), grouped: logistic(Math.max(grouped + PRIOR_ODDS, proof)) };
}

/** The match to expect, counting none if the data is one group. */
export const expectedMatch = ({ match, grouped }: Rating): number => match * grouped;

/** Whether more is to be expected of a partition than of the answer "no clusters". */
export const beatsOneGroup = (rating: Rating): boolean => expectedMatch(rating) > 1 - rating.grouped;
