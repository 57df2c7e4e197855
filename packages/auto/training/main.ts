// npm run train: fits the two networks of the automatic answer to synthetic scenes, and writes their weights.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Network } from '../src/search/network';
import type { BoundaryCase, ChoiceCase } from './cases';
import { fitNetwork } from './descent';
import { boundaryLesson, choiceLesson } from './lessons';
import { times } from './times';
import type { Assignment } from './worker';

/** The scenes of each step. No scene serves twice, so each network is taught on another's real mistakes. */
const SCENES = { guided: 400, boundaries: 2600, choices: 5000 };
const BOUNDARY_SCHEDULE = { widths: [32, 16, 1], rounds: 30, lessonsPerStep: 128, decay: 0.05 };
const CHOICE_SCHEDULE = { widths: [32, 16, 2], rounds: 25, lessonsPerStep: 16, decay: 0.1 };

let scenesUsed = 0;

/** The cases of the next `count` scenes, in the same order for any number of threads. */
async function gather<Case>(count: number, wanted: Assignment['wanted'], network?: Network): Promise<Case[]> {
  console.log(`Searching ${count} scenes for ${wanted}`);
  const all = times(count, () => scenesUsed++);
  const threads = availableParallelism();
  const found: Case[][] = [];
  const workers = times(threads, (thread) => {
    const scenes = all.filter((index) => index % threads === thread);
    const worker = new Worker(new URL('worker.js', import.meta.url), {
      workerData: { scenes, wanted, network },
    });
    return worker.on('message', ({ index, cases }) => {
      found[index] = cases;
    });
  });
  await Promise.all(workers.map((worker) => once(worker, 'exit')));
  return found.flat();
}

function save(folder: string, network: Network): void {
  const file = new URL(`../../src/search/${folder}/weights.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(network).replace(/(\]+,)(?=["[])/g, '$1\n')}\n`);
}

// The first network only has to join parts well enough to meet the boundaries that a real search meets.
const guided = await gather<BoundaryCase>(SCENES.guided, 'boundaries');
const first = fitNetwork(guided.map(boundaryLesson), BOUNDARY_SCHEDULE);
const met = await gather<BoundaryCase>(SCENES.boundaries, 'boundaries', first);
const boundaries = fitNetwork([...guided, ...met].map(boundaryLesson), BOUNDARY_SCHEDULE);
save('boundaries', boundaries);

const choices = await gather<ChoiceCase>(SCENES.choices, 'choices', boundaries);
save('choice', fitNetwork(choices.map(choiceLesson), CHOICE_SCHEDULE));
