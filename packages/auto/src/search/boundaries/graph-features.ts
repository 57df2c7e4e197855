// A boundary seen in the neighbour graph: how thin the rows and the edges are there, beside those within its sides.
import { quantileOfSorted } from '@clusterlens/core-linalg';
import { meanAt, meanOf, momentsOf } from '../summaries';
import { type ClusterPair, gapOf } from './boundary';
import type { Edge } from './connectivity';

/** The pass between two sides is judged on this many of the densest crossings. */
const PASS_EDGES = 6;
/** The share of a side's rows that are its peak. */
const PEAK = 0.1;

const { abs, asinh, log, log1p, max, min } = Math;

/** An edge's length, in the spacings at its ends. */
const stretchOf = ({ graph: { spacings } }: ClusterPair, { from, to, length }: Edge) =>
  length / Math.sqrt(spacings[from] * spacings[to]);

function measureSide(pair: ClusterPair, rows: number[]) {
  const { graph, labels } = pair;
  const sparseness = new Float64Array(rows.map((row) => graph.sparseness[row])).sort();
  const logSpacing = log(meanAt(graph.spacings, rows));
  let [leaving, longest, secondLongest] = [0, 0, 0];
  for (const row of rows) {
    for (const { from, to, length, isInTree } of graph.edgesAt[row]) {
      if (labels[from] !== labels[to]) leaving++;
      else if (isInTree && from === row) {
        secondLongest = max(secondLongest, min(longest, length));
        longest = max(longest, length);
      }
    }
  }
  const ends = pair.crossings.map(({ from, to }) => (labels[from] === labels[rows[0]] ? from : to));
  return {
    ...momentsOf(sparseness),
    peak: quantileOfSorted(sparseness, PEAK),
    atPass: meanAt(graph.sparseness, ends.slice(0, PASS_EDGES)),
    atSeam: meanAt(graph.sparseness, ends),
    logSpacing,
    logInnerGap: max(log(secondLongest), logSpacing - 1),
    facing: pair.crossings.length / leaving,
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
  const pass = max(small.atPass, large.atPass);
  const gap = log(gapOf(crossings));
  const stretches = crossings.map((edge) => stretchOf(pair, edge));
  const mutual = crossings.filter(({ from, to, length }) => length <= min(reaches[from], reaches[to]));
  const firstSteps = momentsOf(rows.map((row) => nearGrowth[row] / growth));
  return {
    dimension: log(Math.LN2 / growth),
    clumping: asinh(firstSteps.mean),
    clumpingSpread: asinh(firstSteps.spread),
    crossings: log(crossings.length),
    mutualCrossings: log1p(mutual.length),
    cut: log1p(stretches.reduce((sum, stretch) => sum + Math.exp(-(stretch ** 2)), 0)),
    leastStretch: asinh(log(stretches.reduce((a, b) => min(a, b)))),
    meanStretch: asinh(meanOf(stretches, log)),
    smallGap: asinh(gap - small.logSpacing),
    largeGap: asinh(gap - large.logSpacing),
    innerGap: asinh(gap - max(small.logInnerGap, large.logInnerGap)),
    smallFacing: small.facing,
    largeFacing: large.facing,
    smallPeak: asDensity(pass - small.peak),
    largePeak: asDensity(pass - large.peak),
    smallRim: asDensity(small.atSeam - small.mean),
    largeRim: asDensity(large.atSeam - large.mean),
    densityRatio: asDensity(small.mean - large.mean),
    densityStep: asDensity(abs(small.atSeam - large.atSeam)),
    smallUnevenness: asDensity(small.spread),
    largeUnevenness: asDensity(large.spread),
    smallSparseness: asDensity(small.mean - graph.meanSparseness),
  };
}
