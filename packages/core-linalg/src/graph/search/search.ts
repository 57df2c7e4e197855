// Chooses how the neighbours of all rows are found.
import { createRandom, type Input, isDissimilarity, isSparse, type PairMeasure } from '@clusterlens/core';
import { euclideanSearch } from '../../distances/euclidean-search';
import type { Neighbours } from '../../neighbours/neighbour-lists';
import { withWorkspace } from '../../wasm/workspace';
import { approximateCost, searchApproximately } from './approximate';
import { encode, isBlurred } from './codes';
import { searchExactly, TREE_COLUMNS } from './exact';
import { measureGroups } from './groups';
import { codedPairCost, functionPairCost, functionScorer, kernelScorer, stagedPairCost } from './scorers';
import { nearestOf, shortlist } from './settle';
import { canBeCoded, hasKernel, type Source } from './source';

/** An exact search is worth so many nanoseconds, or so many times an approximate one. */
const CHEAP = 3e8;
const EXACTNESS_PREMIUM = 2;

/** Codes are given up if they blur the neighbours of this share of the rows. */
const MOST_BLURRED = 0.01;

function isExactCheap(source: Source, neighbours: number): boolean {
  const { points } = source;
  const { rows, columns } = points;
  // Sparse rows have an inverted index, and a matrix is read once.
  if (isSparse(points)) return true;
  // A distance with a Euclidean form, such as haversine, has a k-d tree.
  if (euclideanSearch(points as Input, source.distance) && columns <= TREE_COLUMNS) return true;
  if (isDissimilarity(points) ? !hasKernel(source) : hasKernel(source) && columns <= TREE_COLUMNS)
    return true;
  const pairCost = (
    canBeCoded(source) ? codedPairCost : hasKernel(source) ? stagedPairCost : functionPairCost
  )(columns);
  const limit = Math.max(CHEAP, EXACTNESS_PREMIUM * approximateCost(rows, neighbours, pairCost));
  return (rows * rows * pairCost) / 2 <= limit;
}

function approximate(source: Source, neighbours: number, seed: number, byCodes: boolean): Neighbours {
  const { rows } = source.points;
  let error = 0;
  const shortlists = withWorkspace('neighbourGraph', (space) => {
    const codes = hasKernel(source) && byCodes ? encode(space, source) : undefined;
    const scorer = hasKernel(source)
      ? kernelScorer(space, source, codes)
      : functionScorer(source.measure as PairMeasure, source.points);
    const found = searchApproximately(space, scorer, rows, neighbours, createRandom(seed));
    error = codes?.error ?? 0;
    return shortlist(found, neighbours, error);
  });
  const found = nearestOf(shortlists, measureGroups(source, shortlists), neighbours);
  const blurred = shortlists.lastScores.filter(
    (score, row) => error && isBlurred(score) && found.distances[(row + 1) * neighbours - 1] > 0,
  );
  return blurred.length > MOST_BLURRED * rows ? approximate(source, neighbours, seed, false) : found;
}

/** The nearest other rows of each row: exactly where that is cheap, else with a recall of 0.95 or more. */
export const searchNeighbours = (source: Source, neighbours: number, seed: number): Neighbours =>
  isExactCheap(source, neighbours)
    ? searchExactly(source, neighbours)
    : approximate(source, neighbours, seed, canBeCoded(source));
