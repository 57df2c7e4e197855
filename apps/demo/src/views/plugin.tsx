import { useState } from 'preact/hooks';
import example from '../example-plugin.js?raw';
import { Figure } from '../parts/figure';
import { TaskStatus } from '../parts/task-status';
import type { Settings } from '../request';
import { useTask } from '../state/use-task';
import type { Catalogue } from '../workers/catalogue';
import type { PluginReport } from '../workers/conformance';
import type { ViewProps } from './view';

const SIGNS = { passed: '✓', failed: '✕', skipped: '–' };

const conforms = ({ checks }: PluginReport) => checks.every(({ status }) => status !== 'failed');

/** Puts new plugins to work, and forgets those of earlier code. */
function settingsWith(
  reports: PluginReport[],
  { algorithms, voters, distances }: Catalogue,
  old: Settings,
  voting: string[],
) {
  const isNew = (id: string) => reports.some((report) => report.id === id);
  const algorithm =
    algorithms.find(({ id }) => isNew(id)) ?? algorithms.find(({ id }) => id === old.algorithm);
  const metrics = voters
    .map(({ id }) => id)
    .filter((id) => isNew(id) || (old.metrics ?? voting).includes(id));
  const usable = algorithm?.distances ?? distances;
  return {
    algorithm: algorithm?.id,
    options: algorithm && !isNew(algorithm.id) ? old.options : undefined,
    k: algorithm?.findsK ? undefined : old.k,
    distance: usable.find(isNew) ?? usable.find((id) => id === old.distance),
    metrics: old.metrics || metrics.some(isNew) ? metrics : undefined,
  };
}

function Checks({ report }: { report: PluginReport }) {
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
        {conforms(report) ? 'It is now listed beside the built-in plugins.' : 'Mend these, and run it again.'}
      </small>
    </section>
  );
}

/** An editor for a plugin, its conformance checks, and what it then finds. */
export function PluginView({ result, workbench }: ViewProps) {
  const task = useTask();
  const [code, setCode] = useState(example);
  const [checked, setChecked] = useState<{ code: string; reports: PluginReport[] }>();
  const reports = checked?.reports ?? [];
  const run = () => {
    setChecked(undefined);
    task.run(
      async (api) => ({ reports: await api.checkUserPlugins(code), listed: await api.catalogueOf(code) }),
      ({ reports, listed }) => {
        setChecked({ code, reports });
        const voting = Object.keys(result.analysis.sweep?.votes ?? {});
        if (reports.every(conforms))
          workbench.admit(code, listed, (old) => settingsWith(reports, listed, old, voting));
      },
    );
  };
  return (
    <div class="stack">
      <div class="with-side">
        <div class="card">
          <div class="toolbar padded">
            <h2>Write an algorithm, a metric or a distance</h2>
            <div class="buttons">
              <button type="button" disabled={code === example} onClick={() => setCode(example)}>
                Restore the example
              </button>
              <button type="button" class="primary" title="Ctrl+Enter" onClick={run}>
                Check and run
              </button>
            </div>
          </div>
          <textarea
            class="editor"
            aria-label="Plugin code"
            rows={code.split('\n').length + 1}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
            onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && run()}
          />
        </div>
        <div class="stack">
          <TaskStatus task={task} label="Checking" runsPlugin />
          {reports.map((report) => (
            <Checks key={report.id} report={report} />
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
      {checked && checked.code === result.pluginCode && (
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
