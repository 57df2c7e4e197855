// npm run train: fits the networks of the automatic answer to synthetic scenes, and writes their weights.
// With --probes-only it fits nothing, which is right only if no feature has changed its meaning.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import trainedBoundaries from '../src/search/boundaries/weights.json';
import type { Network } from '../src/search/network';
import { fitNetwork } from './descent';
import type { BoundaryExample, CandidateExample } from './examples';
import { boundaryLoss, candidateLoss } from './losses';
import { makeProbes } from './probes';
import { times } from './times';
import type { Assignment } from './worker';

/** The scenes of each step. No scene serves twice, so each network is trained on another's real mistakes. */
const SCENES = { guided: 400, boundaries: 2600, candidates: 5000 };
const BOUNDARY_SCHEDULE = { widths: [32, 16, 1], epochs: 30, batchSize: 128, decay: 0.05 };
const SCORER_SCHEDULE = { widths: [32, 16, 2], epochs: 25, batchSize: 16, decay: 0.1 };
/** One fit's ranking of close candidates depends on its seed, so the scorer is the mean of several. */
const SCORER_FITS = 3;

let scenesUsed = 0;

/** The examples of the next `count` scenes, in the same order for any number of threads. */
async function gather<Found>(
  count: number,
  wanted: Assignment['wanted'],
  network?: Network,
): Promise<Found[]> {
  console.log(`Searching ${count} scenes for ${wanted}`);
  const all = times(count, () => scenesUsed++);
  const threads = availableParallelism();
  const found: Found[][] = [];
  const workers = times(threads, (thread) => {
    const scenes = all.filter((index) => index % threads === thread);
    const worker = new Worker(new URL('worker.js', import.meta.url), {
      workerData: { scenes, wanted, network },
    });
    return worker.on('message', ({ index, examples }) => {
      found[index] = examples;
    });
  });
  await Promise.all(workers.map((worker) => once(worker, 'exit')));
  return found.flat();
}

/** Writes JSON into the search's folder, with a line for each field and each long list. */
function save(path: string, value: unknown): void {
  const file = new URL(`../../src/search/${path}`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(value).replace(/([\]}],)(?=["{]|\[[^\]]{80})/g, '$1\n')}\n`);
}

/** Fits and saves the boundary classifier and the scorer, and returns the classifier. */
async function train(): Promise<Network> {
  // The first network only has to merge parts well enough to meet the boundaries that a real search meets.
  const guided = await gather<BoundaryExample>(SCENES.guided, 'boundaries');
  const first = fitNetwork(guided.map(boundaryLoss), BOUNDARY_SCHEDULE);
  const met = await gather<BoundaryExample>(SCENES.boundaries, 'boundaries', first);
  const boundaries = fitNetwork([...guided, ...met].map(boundaryLoss), BOUNDARY_SCHEDULE);
  save('boundaries/weights.json', boundaries);

  const candidates = await gather<CandidateExample>(SCENES.candidates, 'candidates', boundaries);
  const losses = candidates.map(candidateLoss);
  save(
    'scorer/weights.json',
    times(SCORER_FITS, (seed) => fitNetwork(losses, { ...SCORER_SCHEDULE, seed })),
  );
  return boundaries;
}

const { values } = parseArgs({ options: { 'probes-only': { type: 'boolean' } } });
save('probes.json', await makeProbes(values['probes-only'] ? trainedBoundaries : await train()));
