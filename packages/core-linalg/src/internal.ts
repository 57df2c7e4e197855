// What the other clusterlens packages need from this one. It may change in any release.
export { Pearson } from './distributions/pearson';
export { type FeatureRows, type LogLinearPasses, withLogLinearPasses } from './gaussians/log-linear-passes';
export { type DistinctGraph, distinctGraph, distinctNeighbours, firstCopies } from './graph/distinct-graph';
export { fuzzyMemberships } from './graph/fuzzy-union';
export { graphSpanningTree, onGraphOption } from './graph/graph-spanning-tree';
export { checkGraph } from './graph/graphs';
export { renumberNearby } from './graph/nearby-order';
export { reciprocalRankGraph } from './graph/reciprocal-ranks';
export { inFloat64 } from './graph/search/source';
export { graphSpectrum, type SpectrumRequest } from './graph/spectrum';
export { distinctRowGroups } from './matrix/distinct-rows';
export { sparseDirections, sparseUnitRows, squaredLength } from './sparse/euclidean-form';
export { multiplySparse } from './sparse/products';
export { umapLayoutOptions } from './umap/layout';
export { placeInMap } from './umap/placement';
