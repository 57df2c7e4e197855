// Runs one race in a process of its own, so that its first call is cold and its peak memory is its own.
// peers.py and the groups' R files take the same job and print the same report.
import { existsSync, readFileSync } from 'node:fs';
import type { Points } from '@clusterlens/core';
import { configureThreads } from '@clusterlens/core-linalg';
import { groups } from './groups';
import { npmPeers } from './groups/npm-peers';
import type { Input, Outcome } from './race';
import type { Job } from './run';

const job: Job = JSON.parse(process.argv[2]);
const { folder, columns, k } = job;

function read(name: string): [ArrayBuffer, number] {
  const { buffer, byteOffset } = readFileSync(`${folder}/${name}`);
  return [buffer, byteOffset];
}

const Values = job.data === 'embeddings' ? Float32Array : Float64Array;
const rows = { data: new Values(...read('points'), job.rows * columns), rows: job.rows, columns };
const input: Input = {
  rows,
  points: rows as Points,
  labels: new Int32Array(...read('labels'), job.rows),
  otherLabels: new Int32Array(...read('otherLabels'), job.rows),
  k,
  folder,
};
const work = npmPeers[job.runtime] ?? groups.find(({ name }) => name === job.group)?.works[job.work];
configureThreads({ threads: job.threads });

const seconds: number[] = [];
let outcome: Outcome = [];
while (seconds.length < job.runs && seconds.reduce((a, b) => a + b, 0) < job.seconds) {
  const start = performance.now();
  outcome = await work(input);
  seconds.push((performance.now() - start) / 1000);
}
const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
const result = Array.from(typeof outcome === 'function' ? outcome() : outcome);
console.log(JSON.stringify({ seconds, result, status }));
