import { useEffect, useRef, useState } from 'preact/hooks';
import { Editor } from '../editor/editor';
import { useDrafts } from '../editor/use-drafts';
import { Figure } from '../parts/figure';
import { Tabs } from '../parts/tabs';
import { TaskStatus } from '../parts/task-status';
import type { Settings } from '../request';
import { useTask } from '../state/use-task';
import type { PluginReport } from '../workers/conformance';
import type { ViewProps } from './view';

const SIGNS = { passed: '✓', failed: '✕', skipped: '–' };

const conforms = ({ checks }: PluginReport) => checks.every(({ status }) => status !== 'failed');

/** Puts new plugins to work, with their default options. */
function settingsWith(reports: PluginReport[], old: Settings, voting: string[]): Settings {
  const idsOf = (...kinds: string[]) => reports.flatMap(({ id, kind }) => (kinds.includes(kind) ? id : []));
  const joined = (ids: string[], others: readonly string[] = []) =>
    ids.length > 0 ? [...new Set([...others, ...ids])] : undefined;
  const [distance = old.distance] = idsOf('distance');
  // The chosen algorithm may not work in a new distance.
  const [algorithm = distance === old.distance ? old.algorithm : undefined] = idsOf('algorithm');
  return {
    ...old,
    ...{ algorithm, distance },
    metrics: joined(idsOf('intrinsic', 'sweep'), old.metrics ?? voting) ?? old.metrics,
    transforms: joined(idsOf('transform'), old.transforms) ?? old.transforms,
    options: Object.fromEntries(
      Object.entries(old.options ?? {}).filter(([id]) => !reports.some((report) => report.id === id)),
    ),
  };
}

async function withLine(error: Error, code: string): Promise<never> {
  const line = error.name === 'SyntaxError' && (await import('../editor/code-mirror')).faultyLine(code);
  throw line ? new SyntaxError(`${error.message} (line ${line} of your plugin)`) : error;
}

function Checks({ report, isListed }: { report: PluginReport; isListed: boolean }) {
  const due = report.checks.filter(({ status }) => status !== 'skipped');
  return (
    <section class="card padded stack" aria-label={`Checks of ${report.id}`}>
      <h3>
        {report.title}
        <span class={`badge ${conforms(report) ? 'good' : 'poor'}`}>
          {conforms(report) ? 'passes' : 'fails'}
        </span>
      </h3>
      <ul class="checks">
        {due.map(({ name, status, message }) => (
          <li key={name} class={status}>
            <span role="img" aria-label={status}>
              {SIGNS[status]}
            </span>
            <span>
              {name} {message && <small>{message}</small>}
            </span>
          </li>
        ))}
      </ul>
      <small>
        {isListed
          ? 'It is now listed beside the built-in plugins.'
          : 'It is not listed. Run code in which every plugin passes.'}
      </small>
    </section>
  );
}

/** An editor for a plugin, its conformance checks, and what it then finds. */
export function PluginView({ result, workbench, isShown }: ViewProps) {
  const task = useTask();
  const { code, kind, kinds, setKind, setCode, restoreExample, bringBack } = useDrafts();
  const [checked, setChecked] = useState<{ code: string; reports: PluginReport[] }>();
  const reports = checked?.reports ?? [];
  const side = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (checked) side.current?.querySelector('h3')?.scrollIntoView({ block: 'nearest' });
  }, [checked]);
  const run = () => {
    setChecked(undefined);
    task.run(
      async (api) => ({
        reports: await api.checkUserPlugins(code).catch((error) => withLine(error, code)),
        catalogue: await api.catalogueOf(code),
      }),
      ({ reports, catalogue }) => {
        setChecked({ code, reports });
        const voting = Object.keys(result.analysis.sweep?.votes ?? {});
        if (reports.every(conforms))
          workbench.update((old) => ({
            pluginCode: code,
            catalogue,
            settings: settingsWith(reports, old.settings, voting),
          }));
      },
    );
  };
  return (
    <div class="stack">
      <div class="with-side">
        <div class="card">
          <div class="toolbar padded">
            <Tabs class="pills" label="Kind of plugin" names={kinds} selected={kind} onSelect={setKind} />
            <div class="buttons">
              {bringBack && (
                <button type="button" onClick={bringBack}>
                  Bring back my code
                </button>
              )}
              <button type="button" aria-disabled={!restoreExample} onClick={restoreExample}>
                Restore the example
              </button>
              <button type="button" class="primary" title="Ctrl+Enter" onClick={run}>
                Check and run
              </button>
            </div>
          </div>
          <Editor key={kind} code={code} isShown={isShown} onChange={setCode} onRun={run} />
        </div>
        <div ref={side} class="stack">
          <TaskStatus task={task} label="Checking" runsPlugin />
          {reports.map((report) => (
            <Checks
              key={report.id}
              report={report}
              isListed={checked?.code === workbench.request?.pluginCode}
            />
          ))}
          {reports.length === 0 && (
            <div class="card padded stack">
              <h3>The same door as the built-ins</h3>
              <p>
                This JavaScript module runs in a worker and goes through the conformance checks. Once it
                passes, it gets an options form, votes on k, stability and every plot.
              </p>
              <p class="muted">It can see your data, so run only code that you trust.</p>
            </div>
          )}
        </div>
      </div>
      {isShown && checked && checked.code === result.job.pluginCode && (
        <div class="halves">
          <Figure result={result} name="map" />
          <div class="stack">
            <Figure result={result} name="votes" />
            <Figure result={result} name="stability" />
          </div>
        </div>
      )}
    </div>
  );
}
