import { parentPort, workerData } from 'node:worker_threads';
import type { Network } from '../src/search/network';
import { boundaryExamples, candidateExamples } from './examples';

/** The scenes for one thread, and the network that classifies their boundaries. */
export type Assignment = { scenes: number[] } & (
  | { wanted: 'boundaries'; network?: Network }
  | { wanted: 'candidates'; network: Network }
);

const assignment: Assignment = workerData;
for (const index of assignment.scenes) {
  const examples =
    assignment.wanted === 'boundaries'
      ? await boundaryExamples(index, assignment.network)
      : await candidateExamples(index, assignment.network);
  parentPort?.postMessage({ index, examples });
}
