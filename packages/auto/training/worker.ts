import { parentPort, workerData } from 'node:worker_threads';
import type { Network } from '../src/search/network';
import { boundaryCases, choiceCases } from './cases';

/** The scenes for one thread, and the network that weighs their boundaries. */
export type Assignment = { scenes: number[] } & (
  | { wanted: 'boundaries'; network?: Network }
  | { wanted: 'choices'; network: Network }
);

const assignment: Assignment = workerData;
for (const index of assignment.scenes) {
  const cases =
    assignment.wanted === 'boundaries'
      ? await boundaryCases(index, assignment.network)
      : await choiceCases(index, assignment.network);
  parentPort?.postMessage({ index, cases });
}
