// The one pool. A worker either runs a task or helps another thread with its kernels.
import { PluginError, type Reply, type Task } from '@clusterlens/core';
import { nodeThreads, spawnWorker, type WorkerHandle } from '../spawn-worker';
import { dismiss, type Invitation, isSeated, vacate } from './board';

/** What a worker receives. */
export type Order = { task: Task } | { invitation: Invitation };

/** What a worker sends: that it has loaded, a task's reply, or a call for help. */
export type Report = { isReady: true } | { reply: Reply } | { invitation: Invitation };

interface Request {
  readonly task: Task;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

interface Member {
  readonly worker: WorkerHandle;
  isReady?: boolean;
  request?: Request;
  /** The invitation it was last given, which may have run out. */
  helping?: Invitation;
  /** Its own calls for help that found no idle worker. */
  unanswered: Invitation[];
}

const IDLE_SECONDS = 20;

const members = new Set<Member>();
const waiting: Request[] = [];
let cannotSpawn = false;
let retirement: ReturnType<typeof setTimeout> | undefined;
let parent: ((report: Report) => void) | undefined;

/** Makes this thread a worker of its parent's pool, with no pool of its own. */
export function joinPool(post: (report: Report) => void): void {
  parent = post;
}

/** Whether workers are running already. */
export const hasWorkers = (): boolean => members.size > 0 || parent !== undefined;

/** Whether tasks can go to workers from here. */
export const canRunTasks = (): boolean => !parent && !cannotSpawn;

/** Whether this thread may block, and may post shared memory. */
export const canShareMemory = (): boolean =>
  // WebKitGTK reports `crossOriginIsolated` without having shared buffers.
  !cannotSpawn &&
  (nodeThreads() !== undefined ||
    (typeof SharedArrayBuffer === 'function' &&
      globalThis.crossOriginIsolated &&
      typeof document === 'undefined'));

function remove(member: Member): void {
  members.delete(member);
  // A seat must not stay taken by a helper that will never come.
  if (member.helping) vacate(member.helping);
  member.worker.terminate();
}

/** Idle workers go after a while, and give their memory back. */
function scheduleRetirement(): void {
  clearTimeout(retirement);
  retirement = setTimeout(() => {
    if (![...members].some(({ request }) => request)) members.forEach(remove);
  }, IDLE_SECONDS * 1000);
  retirement.unref?.();
}

function onReport(member: Member, report: Report): void {
  if (!members.has(member)) return;
  if ('isReady' in report) member.isReady = true;
  else if ('invitation' in report) member.unanswered[report.invitation.seat] = report.invitation;
  else {
    member.request?.resolve(report.reply);
    Object.assign(member, { request: undefined, unanswered: [] });
    member.worker.hold(false);
  }
  dispatch();
}

function onDeath(member: Member, cause: string): void {
  if (!members.has(member)) return;
  remove(member);
  if (member.isReady) member.request?.reject(new PluginError(`A worker thread died: ${cause}.`));
  else {
    cannotSpawn = true;
    member.request?.resolve({ cannotRun: true });
  }
  dispatch();
}

/** An idle worker that `isFree`, or a new one while the pool has fewer than `size`. */
function idleMember(size: number, isFree: (member: Member) => boolean = () => true): Member | undefined {
  const idle = [...members].find((member) => !member.request && isFree(member));
  if (idle || members.size >= size || cannotSpawn) return idle;
  try {
    const worker = spawnWorker<Report>(
      (report) => onReport(member, report),
      (cause) => onDeath(member, cause),
    );
    const member: Member = { worker, unanswered: [] };
    members.add(member);
    return member;
  } catch {
    cannotSpawn = true;
  }
}

const isAtWork = ({ request, helping }: Member) =>
  request !== undefined || (helping !== undefined && isSeated(helping));

/** Gives the invitation to a worker, unless `size` of them are at work already. */
function seat(invitation: Invitation, size: number): boolean {
  if ([...members].filter(isAtWork).length >= size) return false;
  const member = idleMember(size, (candidate) => !isAtWork(candidate));
  member?.worker.post({ invitation } satisfies Order);
  if (member) member.helping = invitation;
  return member !== undefined;
}

function start(request: Request, member: Member): void {
  if (member.helping) dismiss(member.helping);
  try {
    member.worker.post({ task: request.task } satisfies Order);
    member.request = request;
    member.worker.hold(true);
  } catch {
    request.resolve({ cannotRun: true }); // It holds something that cannot be cloned.
  }
}

function dispatch(): void {
  while (waiting.length > 0) {
    const member = idleMember(waiting[0].task.threads);
    if (!member && !cannotSpawn) break;
    const request = waiting.shift() as Request;
    if (member) start(request, member);
    else request.resolve({ cannotRun: true });
  }
  // After a pause, so that a driver can hand an idle worker its next task first.
  if ([...members].some(({ unanswered }) => unanswered.some(Boolean))) setTimeout(answerCalls, 1);
  scheduleRetirement();
}

function answerCalls(): void {
  for (const { request, unanswered } of members) {
    unanswered.forEach((invitation, at) => {
      if (request && seat(invitation, request.task.threads)) delete unanswered[at];
    });
  }
}

/** Brings the pool up to `size` workers. */
export function startWorkers(size: number): void {
  if (parent || members.size >= size) return;
  while (idleMember(size, () => false));
  scheduleRetirement();
}

/** Finds a helper for this thread's kernels, if a worker is idle. */
export function recruit(invitation: Invitation, threads: number): void {
  if (parent) parent({ invitation });
  else if (!seat(invitation, threads - 1)) vacate(invitation);
  if (!parent) scheduleRetirement();
}

/** Runs a task on a worker. An abort ends that worker, so it takes effect at once. */
export function runOnWorker(task: Task, signal: AbortSignal): Promise<Reply> {
  let abort = () => {};
  return new Promise<Reply>((resolve, reject) => {
    signal.throwIfAborted();
    const request = { task, resolve, reject };
    abort = () => {
      if (waiting.includes(request)) waiting.splice(waiting.indexOf(request), 1);
      for (const member of members) if (member.request === request) remove(member);
      reject(signal.reason);
      queueMicrotask(dispatch);
    };
    signal.addEventListener('abort', abort);
    waiting.push(request);
    dispatch();
  }).finally(() => signal.removeEventListener('abort', abort));
}
