// Are there groups at all? As the gap statistic does, compare with one cloud of the same extent.
import { leidenPartitions } from '@clusterlens/algorithms';
import { type Points, type Random, takeRows } from '@clusterlens/core';
import { pca } from '@clusterlens/core-linalg';
import { logistic, meanOf } from '../search/summaries';
import { cutOf } from './cuts';
import { broadGraph, directionsOf, neighbourhoodsOf } from './neighbourhoods';
import { chanceTogether } from './prior';

const MOST_ROWS = 1000;
const RESOLUTIONS = [0.125, 0.25, 0.5, 0.7, 1, 1.4, 2, 4];
const ROWS_PER_CLUSTER = 8;
/** Single clouds, also flat and skewed ones, cut at least this share of what a Gaussian does; real groups cut less. */
const BORDER = { ratio: 0.74, width: 0.03 };
/** One scale alone speaks for groups if its ratio is this much lower. */
const ONE_SCALE = 1.5;

/** At each scale, the effective number of communities and their cut, beside that of a random partition. */
function cutsByScale(points: Points, seed: number) {
  const graph = broadGraph(neighbourhoodsOf({ points: directionsOf(points), isAngular: true }, seed));
  return leidenPartitions(graph, { resolutions: RESOLUTIONS, seed })
    .map((partition) => {
      const together = chanceTogether(partition);
      return { clusters: 1 / together, cut: cutOf(graph, partition) / (1 - together) };
    })
    .filter(({ clusters }) => clusters > 1.5);
}

/** The probability that the directions of centred rows form groups. */
export function probabilityOfGroups(centred: Points, random: Random, seed: number): number {
  const points = takeRows(centred, random.sample(centred.rows, MOST_ROWS));
  const { variances } = pca(points);
  const columns = variances.length;
  const data = new Float64Array(points.rows * columns).map(
    (_, at) => Math.sqrt(variances[at % columns]) * random.normal(),
  );
  const reference = cutsByScale({ data, rows: points.rows, columns }, seed);
  const expectedCut = (clusters: number) => {
    const next = reference.findIndex((scale) => scale.clusters >= clusters);
    const [below, above] = next < 0 ? [reference.at(-1)] : [reference[next - 1], reference[next]];
    if (!below || !above) return (below ?? above)?.cut ?? 1;
    return (
      below.cut + ((above.cut - below.cut) * (clusters - below.clusters)) / (above.clusters - below.clusters)
    );
  };
  const ratios = cutsByScale(points, seed)
    .filter(({ clusters }, at) => at === 0 || clusters <= points.rows / ROWS_PER_CLUSTER)
    .map(({ clusters, cut }) => cut / expectedCut(clusters));
  if (ratios.length === 0) return 0;
  const ratio = Math.min(meanOf(ratios), ONE_SCALE * Math.min(...ratios));
  return logistic((BORDER.ratio - ratio) / BORDER.width);
}
