import type { Progress } from 'clusterlens';
import { proxy, type Remote } from 'comlink';
import { useEffect, useRef, useState } from 'preact/hooks';
import { inPageWords } from '../settings/labels';
import type { ProgressListener } from '../workers/analyses';
import type { Api } from '../workers/compute';
import { type Connection, connect } from './connection';

/** What a task does with its worker. */
export type Work<Value> = (api: Remote<Api>, listener: ProgressListener) => Promise<Value>;

/** Where the latest job stands. */
export type TaskState =
  | { readonly status: 'idle' | 'stopped' }
  | { readonly status: 'running'; readonly progress?: Progress }
  | { readonly status: 'failed'; readonly message: string };

/** Runs one job at a time on a worker of its own. */
export interface Task {
  readonly state: TaskState;
  /** Ends any job in hand, whose value is then never received, and starts this one. */
  run<Value>(job: Work<Value>, receive: (value: Value) => void): void;
  stop(): void;
  dismiss(): void;
}

/** What went wrong, in words. A fault in the code of the plugin tab also names its line. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const line = /blob:\S+:(\d+):\d+/.exec(error.stack ?? '')?.[1];
  const kind = /^(Syntax|Type|Reference|Range)Error$/.test(error.name) ? `${error.name}: ` : '';
  return `${kind}${inPageWords(error.message)}${line ? ` (line ${line} of your plugin)` : ''}`;
}

/** A task that lives as long as the component. */
export function useTask(): Task {
  const [state, setState] = useState<TaskState>({ status: 'idle' });
  const { current: own } = useRef<{ connection?: Connection; job?: unknown }>({});
  const close = () => {
    own.connection?.close();
    own.connection = own.job = undefined;
  };
  useEffect(() => close, []);

  async function run<Value>(job: Work<Value>, receive: (value: Value) => void) {
    if (own.job) close();
    own.job = job;
    own.connection ??= connect();
    setState({ status: 'running' });
    const listener = proxy(
      (progress: Progress) => own.job === job && setState({ status: 'running', progress }),
    );
    try {
      const value = await own.connection.call((api) => job(api, listener));
      if (own.job !== job) return;
      own.job = undefined;
      setState({ status: 'idle' });
      receive(value);
    } catch (error) {
      if (own.job !== job) return;
      close();
      setState({ status: 'failed', message: messageOf(error) });
    }
  }

  const end = (status: 'idle' | 'stopped') => () => {
    if (own.job) close();
    setState({ status });
  };
  return { state, run, stop: end('stopped'), dismiss: end('idle') };
}
