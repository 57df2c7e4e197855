// One worker draws every picture and lists rows. It starts no analysis, so it never has to be stopped.
import { type Remote, releaseProxy } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Result } from '../request';
import type { openViewer } from '../workers/viewer';
import { type Connection, connect } from './connection';
import { messageOf } from './use-task';

type Viewer = Remote<Awaited<ReturnType<typeof openViewer>>>;

/** Each holds a copy of its table. The answer, a preview and the two sides of Compare need one each. */
const MOST_VIEWERS = 4;

/** The least recently used comes first. */
const viewers = new Map<Result, Viewer>();
let connection: Connection | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Starts the worker, so that it can load while the first analysis runs. */
export function prepareViews(): Connection {
  connection ??= connect();
  return connection;
}

/** Questions wait their turn here, so that those of a view that has been left are never asked. */
export function askViewer<Value>(
  result: Result,
  ask: (viewer: Viewer) => Promise<Value>,
  isWanted = () => true,
) {
  const answer = queue.then(() =>
    prepareViews().call(async (api) => {
      if (!isWanted()) return undefined;
      const viewer =
        viewers.get(result) ?? ((await api.openViewer(result.job, result.analysis, result.names)) as Viewer);
      viewers.delete(result);
      viewers.set(result, viewer);
      for (const [old, unused] of [...viewers].slice(0, -MOST_VIEWERS)) {
        unused[releaseProxy]();
        viewers.delete(old);
      }
      return ask(viewer);
    }),
  );
  queue = answer.catch(() => {});
  return answer;
}

/**
 * Something drawn from a result, unless `ask` is falsy. It is asked for again when any of `inputs` changes. Until it
 * comes the old value stays, and `from` is the result that the value belongs to.
 */
export function useView<Value>(
  result: Result,
  inputs: readonly unknown[],
  ask: ((viewer: Viewer) => Promise<Value>) | false | undefined,
) {
  const question = useMemo(() => ({}), inputs);
  const [answer, setAnswer] = useState<{ question?: object; from?: Result; value?: Value; error?: string }>(
    {},
  );
  useEffect(() => {
    if (!ask) return;
    let isWanted = true;
    askViewer(result, ask, () => isWanted)
      .then(
        (value) => ({ value }),
        (error) => ({ error: messageOf(error) }),
      )
      .then((outcome) => isWanted && setAnswer({ question, from: result, ...outcome }));
    return () => {
      isWanted = false;
    };
  }, [question]);
  return { ...answer, isBusy: answer.question !== question };
}
