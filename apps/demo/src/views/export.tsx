import { commandLine } from 'clusterlens';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { commandWords, importingFrom, LIBRARY_FILE, SHELLS, shellCode, typeScriptCode } from '../export/code';
import { save, stemOf } from '../export/save';
import { Tabs } from '../parts/tabs';
import { TaskStatus } from '../parts/task-status';
import { PLUGIN_FILE } from '../request';
import { useTask, type Work } from '../state/use-task';
import type { ViewProps } from './view';

type Shell = keyof typeof SHELLS;

function Snippet({ title, code, children }: { title: string; code: string; children?: ComponentChildren }) {
  const [copied, setCopied] = useState<{ code: string; outcome: string }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(code);
      setCopied({ code, outcome: 'Copied' });
    } catch {
      setCopied({ code, outcome: 'The browser refused. Select the text to copy it.' });
    }
  };
  return (
    <section class="card padded stack" aria-label={title}>
      <div class="toolbar">
        <h2>{title}</h2>
        <small role="status">{copied?.code === code && copied.outcome}</small>
        {children}
        <button type="button" onClick={copy}>
          Copy
        </button>
      </div>
      <pre>{code}</pre>
    </section>
  );
}

/** Each file is written by a task of its own, which goes on whatever is clicked next. */
function Download({ file, write, isLink }: { file: string; write: Work<Blob>; isLink?: boolean }) {
  const task = useTask();
  const isWriting = task.state.status === 'running';
  return (
    <>
      <button
        type="button"
        class={isLink ? 'link' : 'primary'}
        aria-disabled={isWriting}
        onClick={() => isWriting || task.run(write, (content) => save(file, content))}
      >
        {isLink ? file : `Download ${file}`}
      </button>
      <TaskStatus task={task} label="Writing" />
    </>
  );
}

/** The result as files, and as code that repeats it. */
export function ExportView({ result, workbench: { isBusy } }: ViewProps) {
  const { request, job, analysis, names, modules } = result;
  const { fileName, content } = request.source.file;
  const [shell, setShell] = useState<Shell>(
    navigator.userAgent.includes('Windows') ? 'PowerShell' : 'macOS and Linux',
  );
  const stem = stemOf(fileName);
  const served = [LIBRARY_FILE, ...modules.filter((file) => file !== PLUGIN_FILE)];
  const plugin = async () => new Blob([importingFrom('clusterlens', job.pluginCode ?? '')]);
  return (
    <fieldset class="stack" disabled={isBusy}>
      {isBusy && <p class="notice">A new result is on its way. It can be saved once it is here.</p>}
      <div class="halves">
        <section class="card padded stack">
          <h2>Labelled rows</h2>
          <p class="muted">
            Every row as it came, followed by its cluster's number and name, and its silhouette.
          </p>
          <Download
            file={`${stem}-labelled.csv`}
            write={(api) => api.labelledCsvOf(job.table, analysis, names)}
          />
        </section>
        <section class="card padded stack">
          <h2>Report</h2>
          <p class="muted">The answer, the evidence and every plot, on one page to share.</p>
          <Download
            file={`${stem}-report.html`}
            write={(api) => api.reportOf(job, analysis, names, commandLine(commandWords(result)))}
          />
        </section>
      </div>
      <section class="card padded stack" aria-label="Files to run it">
        <h2>Run it again outside this page</h2>
        <p class="muted">
          Save these in one folder, and run either piece of code there. It needs Node 20.19 or later.
        </p>
        <div class="buttons files">
          {served.map((file) => (
            <a key={file} href={file} download={file}>
              {file}
            </a>
          ))}
          <Download isLink file={fileName} write={(api) => content?.() ?? api.csvOf(job.table)} />
          {modules.includes(PLUGIN_FILE) && <Download isLink file={PLUGIN_FILE} write={plugin} />}
        </div>
      </section>
      <Snippet title="Command line" code={shellCode(result, shell)}>
        <Tabs
          class="pills"
          label="Shell"
          names={Object.keys(SHELLS) as Shell[]}
          selected={shell}
          onSelect={setShell}
        />
      </Snippet>
      <Snippet title="TypeScript" code={typeScriptCode(result)} />
    </fieldset>
  );
}
