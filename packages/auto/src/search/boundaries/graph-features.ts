// A boundary seen in the neighbour graph: how thin the rows and the edges are there, beside those within its sides.
import { quantileOfSorted } from '@clusterlens/core-linalg';
import { meanAt, momentsOf } from '../summaries';
import { type ClusterPair, gapOf } from './boundary';

/** The pass between two sides is judged on this many of the densest crossings. */
const PASS_EDGES = 6;
/** The share of a side's rows that are its peak. */
const PEAK = 0.1;

const { asinh, log, log1p, max, min } = Math;

function measureSide({ graph, labels, crossings }: ClusterPair, rows: number[]) {
  const { starts, others, lengths, treeDegrees } = graph.adjacency;
  const label = labels[rows[0]];
  const logSpacing = log(meanAt(graph.spacings, rows));
  let [leaving, longest, secondLongest] = [0, 0, 0];
  for (const row of rows) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (labels[others[at]] !== label) leaving++;
      else if (at < starts[row] + treeDegrees[row] && others[at] > row) {
        secondLongest = max(secondLongest, min(longest, lengths[at]));
        longest = max(longest, lengths[at]);
      }
    }
  }
  const ends = crossings.map(({ from, to }) => (labels[from] === label ? from : to));
  return {
    sparseness: meanAt(graph.sparseness, rows),
    atPass: meanAt(graph.sparseness, ends.slice(0, PASS_EDGES)),
    atSeam: meanAt(graph.sparseness, ends),
    logSpacing,
    logInnerGap: max(log(secondLongest), logSpacing - 1),
    facing: crossings.length / leaving,
  };
}

/** How the density and the edges at the boundary compare with those of each side. */
export function graphFeatures(pair: ClusterPair) {
  const { graph, crossings, sides } = pair;
  const { reaches, nearGrowth, farGrowth } = graph;
  const [small, large] = sides.map((rows) => measureSide(pair, rows));
  const rows = sides[0].concat(sides[1]);
  // Radii grow with the number of neighbours as a root whose degree is the dimension that the rows fill.
  const growth = max(0.02, meanAt(farGrowth, rows));
  const asDensity = (logLength: number) => asinh((logLength * Math.LN2) / growth);
  const gap = log(gapOf(crossings));
  const mutual = crossings.filter(({ from, to, length }) => length <= min(reaches[from], reaches[to]));
  const inSmall = new Float64Array(sides[0].map((row) => graph.sparseness[row])).sort();
  return {
    dimension: log(Math.LN2 / growth),
    clumping: asinh(momentsOf(rows.map((row) => nearGrowth[row] / growth)).spread),
    crossings: log(crossings.length),
    mutualCrossings: log1p(mutual.length),
    largeGap: asinh(gap - large.logSpacing),
    innerGap: asinh(gap - max(small.logInnerGap, large.logInnerGap)),
    smallFacing: small.facing,
    largeFacing: large.facing,
    smallPeak: asDensity(max(small.atPass, large.atPass) - quantileOfSorted(inSmall, PEAK)),
    largeRim: asDensity(large.atSeam - large.sparseness),
    densityRatio: asDensity(small.sparseness - large.sparseness),
    smallUnevenness: asDensity(momentsOf(inSmall).spread),
    smallSparseness: asDensity(small.sparseness - graph.meanSparseness),
  };
}
