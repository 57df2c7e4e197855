export { createQueueExecutor, type QueueExecutor } from './executor';
export type { QueueOptions } from './server';
export { type QueueWorker, type QueueWorkerOptions, serveQueue } from './worker';
