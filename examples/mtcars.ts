// How many kinds of car are in mtcars, and would another sample give the same? docs/mtcars.md explains each step.
import {
  adjustedRand,
  bootstrapStability,
  calinskiHarabasz,
  chooseK,
  consensusClustering,
  consensusPlot,
  datasets,
  dendrogramPlot,
  heatMapPlot,
  hierarchical,
  kmeans,
  metricsPlot,
  profilePlot,
  type StabilityResult,
  stabilityPlot,
  standardize,
  wcss,
} from 'clusterlens';
import { saveFigures } from './save-figures';

const { data, columns, rowNames } = datasets.mtcars;
const scaled = standardize(data);

// Choosing k
const ward = hierarchical.with({ linkage: 'ward.D' });
const { tree, labels } = ward(scaled, { k: 4 });
const sweep = await chooseK(scaled, { algorithm: ward, kMax: 10, metrics: [calinskiHarabasz, wcss] });
console.log(' k        CH       WCSS');
for (const [i, k] of sweep.ks.entries()) {
  const scores = [sweep.scores.calinskiHarabasz[i], sweep.scores.wcss[i]];
  console.log(String(k).padStart(2), ...scores.map((score) => score?.toFixed(5).padStart(9)));
}
console.log(`Calinski–Harabasz: k = ${sweep.votes.calinskiHarabasz}`);

// Trusting the clusters
const best = kmeans(scaled, { k: 4 });
console.log(
  `k-means: WCSS ${best.wcss.toFixed(5)}, adjusted Rand with the tree ${adjustedRand(labels, best.labels)}`,
);

const summary = ({ meanJaccard, dissolved }: StabilityResult) =>
  `mean Jaccard ${meanJaccard.map((mean) => mean.toFixed(2)).join(', ')}; dissolved ${dissolved.join(', ')}`;
const stability = await bootstrapStability(scaled, { algorithm: kmeans, k: 4, resamples: 150 });
console.log(`Best partition: ${summary(stability)}`);

// A local optimum of k-means (WCSS 108.17), whose first cluster is a mix of cars that the bootstrap exposes.
const localOptimum = Array.from('00122221100222222111122221013331', Number);
const poor = await bootstrapStability(scaled, {
  algorithm: kmeans,
  clustering: localOptimum,
  resamples: 150,
});
console.log(`Local optimum: ${summary(poor)}`);

await saveFigures('mtcars', {
  dendrogram: dendrogramPlot(tree, { k: 4, rowNames }),
  indices: metricsPlot(sweep),
  stability: stabilityPlot(stability),
  'stability-local-optimum': stabilityPlot(poor, { title: 'Stability of a local optimum' }),
  consensus: consensusPlot(await consensusClustering(scaled, { algorithm: kmeans, k: 4 }), { width: 480 }),
  profile: profilePlot(data, best.labels, { columns }),
  'heat-map': heatMapPlot(data, best.labels, { columns, algorithm: hierarchical }),
});
