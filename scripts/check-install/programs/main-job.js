// What most users do, from a file to a report. Every runtime that we support runs this same module.
import {
  analyze,
  bootstrapStability,
  createRandom,
  datasets,
  kmeans,
  parseModel,
  pcaPlot,
  predictClusters,
  readTable,
  renderReport,
  renderSvg,
  toJson,
  toModel,
} from 'clusterlens';

/** `parquet` is a file's path or its bytes. */
export async function mainJob(parquet) {
  const { data } = datasets.ruspini;
  const table = await readTable(new Blob([['x,y', ...data].join('\n')]));
  const analysis = await analyze(table);
  const predicted = predictClusters(parseModel(toJson(toModel(analysis))), table);

  const random = createRandom();
  const rows = Array.from({ length: 5000 }, () => [random.normal(), random.normal()]);
  const { threadsUsed } = await bootstrapStability(rows, {
    algorithm: kmeans,
    k: 5,
    resamples: 20,
    threads: 2,
  });

  return {
    sizes: analysis.clusters.map(({ size }) => size).sort(),
    predictsItsOwnLabels: predicted.join() === analysis.labels.join(),
    isDrawn: (await renderSvg(pcaPlot(data, analysis.labels))).includes('<svg'),
    isReported: (await renderReport(analysis, table)).includes('<svg'),
    parquetColumns: (await readTable(parquet)).columns.map(({ name }) => name),
    threadsUsed,
  };
}
