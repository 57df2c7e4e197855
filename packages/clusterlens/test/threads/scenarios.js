// Runs one scenario on the built packages, with real workers, and prints its outcome. The process must end by itself.
import { createHash } from 'node:crypto';
import { gaussianMixture, hdbscan, hierarchical, kmeans, kmedoids, spectral } from '@clusterlens/algorithms';
import { createRandom, defineAlgorithm } from '@clusterlens/core';
import { configureThreads, neighbourGraph } from '@clusterlens/core-linalg';
import { calinskiHarabasz, chooseK, gapStatistic, silhouetteSamples } from '@clusterlens/intrinsic-metrics';
import { bootstrapStability } from '@clusterlens/stability';
import { latentSemantic, tfIdf, umap } from '@clusterlens/transforms';
import * as plugins from './plugins.js';

const random = createRandom(1);
const cloud = (rows, columns) => ({
  data: new Float64Array(rows * columns).map((_, at) => random.normal() + (Math.floor(at / columns) % 3)),
  rows,
  columns,
});
const digest = (value) => createHash('sha1').update(JSON.stringify(value)).digest('hex');
const data = cloud(6000, 12);
const sweep = (algorithm, options) =>
  chooseK(data, { algorithm, metrics: [calinskiHarabasz], threads: 2, ...options });
const failure = (promise) =>
  promise.then(
    () => 'none',
    (error) => `${error.name}: ${error.message}`,
  );
const ranOnWorkers = async () => (await sweep(plugins.behaves)).fits.every((fit) => !fit.isMainThread);

const scenarios = {
  async drivers() {
    const outcomes = [];
    for (const threads of [1, 2, 5]) {
      const options = { algorithm: kmeans.with({ nStart: 3 }), threads, seed: 7 };
      const results = [
        await chooseK(data, { ...options, kMax: 8 }),
        await gapStatistic(data, { ...options, kMax: 3, references: 5 }),
        await bootstrapStability(data, { ...options, k: 4, resamples: 12 }),
      ];
      outcomes.push({
        used: results[0].threadsUsed,
        digest: digest(results.map((result) => ({ ...result, threadsUsed: 0 }))),
      });
    }
    return outcomes;
  },

  kernels() {
    const [wide, low] = [cloud(3000, 48), cloud(12_000, 3)];
    return [1, 2, 5].map((threads) => {
      configureThreads({ threads });
      const fit = kmeans(data, { k: 24, nStart: 2 });
      const trees = ['ward.D2', 'average', 'single'].map((linkage) => hierarchical(wide, { linkage }));
      const others = [
        kmedoids(wide, { k: 4 }),
        gaussianMixture(low, { k: 3, nStart: 1 }),
        hdbscan(low, { minClusterSize: 20 }),
      ];
      return digest([fit, trees, others, silhouetteSamples(data, fit.labels)]);
    });
  },

  maps() {
    const word = () => `w${Math.floor(1500 * random.next() ** 2)}`;
    const words = tfIdf(
      Array.from({ length: 3000 }, () => Array.from({ length: 10 }, word).join(' ')),
    ).points;
    return [1, 2, 5].map((threads) => {
      configureThreads({ threads });
      const map = umap(words, { distance: 'cosine', epochs: 100 });
      return digest([map.points, latentSemantic(words, { dimensions: 40 }).points, spectral(data, { k: 3 })]);
    });
  },

  graphs() {
    const [rows, columns] = [25_000, 128];
    const values = new Float32Array(rows * columns).map(
      (_, at) => random.normal() / (1 + (at % columns)) ** 1.5,
    );
    return [1, 2, 5].map((threads) => {
      configureThreads({ threads });
      const graph = neighbourGraph({ data: values, rows, columns });
      return digest([graph.rows.join(), graph.distances.join()]);
    });
  },

  async small() {
    return (await chooseK(cloud(40, 2), { algorithm: kmeans, kMax: 4, threads: 8 })).threadsUsed;
  },

  async faults() {
    const outcomes = {};
    for (const plugin of [plugins.throws, plugins.refuses, plugins.exits])
      outcomes[plugin.id] = [await failure(sweep(plugin)), await ranOnWorkers()];
    return outcomes;
  },

  async abort() {
    const endless = await failure(sweep(plugins.loops, { signal: AbortSignal.timeout(300) }));
    return [endless, await failure(sweep(kmeans, { signal: AbortSignal.abort() })), await ranOnWorkers()];
  },

  async unsendable() {
    const inEntry = defineAlgorithm({ ...plugins.behaves.definition, module: import.meta.url });
    const unnamed = defineAlgorithm({ ...plugins.behaves.definition, module: undefined });
    const results = await Promise.all(
      [inEntry, unnamed, plugins.unloadable].map((algorithm) => sweep(algorithm)),
    );
    return results.map(({ fits, threadsUsed }) => [fits.every((fit) => fit.isMainThread), threadsUsed]);
  },

  async options() {
    const { fits } = await sweep(plugins.reports.with({ distance: plugins.firstColumn.with({ times: 3 }) }));
    return fits.map(({ isMainThread, gap, computed }) => [isMainThread, gap, computed]);
  },

  async together() {
    const run = (seed, options) =>
      sweep(kmeans.with({ nStart: 2 }), { seed, kMax: 7, ...options }).then(({ scores }) => digest(scores));
    const aborted = failure(sweep(plugins.loops, { signal: AbortSignal.timeout(200) }));
    const atOnce = await Promise.all([1, 2, 3].map((seed) => run(seed)));
    await aborted;
    return [atOnce, await Promise.all([1, 2, 3].map((seed) => run(seed, { threads: 1 })))];
  },

  async progress() {
    const fractions = [];
    await chooseK(data, {
      algorithm: kmeans,
      kMax: 5,
      threads: 2,
      onProgress: ({ fraction }) => fractions.push(fraction),
    });
    return fractions;
  },

  stintedMemory() {
    const { Memory } = WebAssembly;
    WebAssembly.Memory = new Proxy(Memory, {
      construct(_, [limits]) {
        if (limits.maximum > 4096) throw new RangeError('Out of memory');
        return new Memory(limits);
      },
    });
    const { k } = kmeans(cloud(60, 3), { k: 3 });
    return failure((async () => hierarchical(cloud(15_000, 2), { linkage: 'average' }))()).then((refusal) => [
      k,
      refusal,
    ]);
  },

  memory() {
    const few = cloud(60, 3);
    const calls = (count) => {
      for (let seed = 0; seed < count; seed++)
        silhouetteSamples(few, kmeans(few, { k: 3, nStart: 1, refine: false, seed }).labels);
      // The second collection waits for the first one's buffers to be swept.
      globalThis.gc();
      globalThis.gc();
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    };
    return [calls(2000), calls(10_000)];
  },
};

console.log(JSON.stringify(await scenarios[process.argv[2]]()));
