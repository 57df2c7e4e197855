import type { ClusterNames, ReadOptions } from 'clusterlens';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { DataFile, Request, Result, Settings } from '../request';
import { MESSAGES, toDataFile } from './data-files';
import { answer } from './results';
import { useTask } from './use-task';

const MOST_UNDONE = 30;

const firstRequest = (file: DataFile) => ({ source: { file, reading: {} }, settings: { truth: file.truth } });

/** What the user has asked for, and the results so far. Each change of the request starts a new analysis. */
export function useWorkbench() {
  const task = useTask();
  const [files, setFiles] = useState<readonly DataFile[]>([]);
  const [request, setRequest] = useState<Request>();
  const [history, setHistory] = useState<readonly Result[]>([]);
  const [latestOf] = useState(() => new Map<DataFile, Result>());
  const result = history.at(-1);
  const isCurrent = request === result?.request;
  if (result) latestOf.set(result.request.source.file, result);

  /** Shows this very result, and sets the panel to what gave it. */
  function take(taken: Result) {
    setHistory((old) => [...old.slice(-MOST_UNDONE), taken]);
    setRequest(taken.request);
  }

  function run() {
    if (request && isCurrent) return task.dismiss();
    if (request) return task.run(answer(request, [result, latestOf.get(request.source.file)]), take);
    task.run(
      (api) => Promise.all([api.catalogueOf(), api.datasetFiles()]),
      ([catalogue, bundled]) => {
        setFiles((opened) => [...bundled, MESSAGES, ...opened]);
        setRequest({ catalogue, ...firstRequest(bundled[0]) });
      },
    );
  }
  useLayoutEffect(run, [request]);

  const update = (change: (old: Request) => Partial<Request>) =>
    setRequest((old) => old && { ...old, ...change(old) });

  /** A file comes back with the settings that it had, and a new one starts with none. */
  function open(file: DataFile) {
    const { source, settings } = latestOf.get(file)?.request ?? firstRequest(file);
    update(() => ({ source, settings }));
  }

  return {
    ...{ task, files, request, result, isCurrent, run, take, open, update },
    isBusy: task.state.status === 'running',
    canUndo: history.length > (isCurrent ? 1 : 0),
    /** Goes back to the result on screen, or from that to the one before. */
    undo() {
      const kept = isCurrent ? history.slice(0, -1) : history;
      if (kept.length === 0) return;
      setHistory(kept);
      setRequest(kept.at(-1)?.request);
    },
    add(data: File | string) {
      const file = toDataFile(data, files);
      setFiles([...files, file]);
      open(file);
    },
    change: (change: Settings) => update(({ settings }) => ({ settings: { ...settings, ...change } })),
    reread: (change: ReadOptions) =>
      update(({ source: { file, reading } }) => ({ source: { file, reading: { ...reading, ...change } } })),
    reset: () => update(({ source }) => ({ settings: firstRequest(source.file).settings })),
    rename: (names: ClusterNames) => result && setHistory([...history, { ...result, names }]),
  };
}

/** The state of the whole page. */
export type Workbench = ReturnType<typeof useWorkbench>;
