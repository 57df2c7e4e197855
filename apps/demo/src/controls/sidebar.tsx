import { applicable } from '../settings/applicable';
import { tables } from '../state/results';
import type { Workbench } from '../state/use-workbench';
import { ColumnSettings } from './column-settings';
import { DataPanel } from './data-panel';
import { DistanceSettings, MethodSettings } from './method-settings';
import { ReadingFields } from './reading-fields';

/** On a narrow screen the settings stand above the answer, so they start folded. */
const isWide = matchMedia('(min-width: 900px)').matches;

/** Everything that the user can choose. */
export function Sidebar({ workbench }: { workbench: Workbench }) {
  const { files, request, result, change: onChange } = workbench;
  if (!request) return <aside />;
  const { source } = request;
  // While a file is read anew, its last table keeps the lists of columns filled.
  const last = result?.request.source.file === source.file ? result : undefined;
  const table = tables.get(source) ?? last?.job.table;
  const analysis = last?.job.table === table ? last?.analysis : undefined;
  const props = { request, table, analysis, onChange, ...applicable(request, table, analysis) };
  return (
    <aside aria-label="Data and settings">
      <section class="fields">
        <DataPanel files={files} file={source.file} onPick={workbench.open} onData={workbench.add} />
        {source.file.content && <ReadingFields source={source} onChange={workbench.reread} />}
      </section>
      <details class="settings" open={isWide}>
        <summary>Settings</summary>
        <section class="fields">
          <ColumnSettings {...props} />
        </section>
        <section class="fields">
          <DistanceSettings {...props} />
        </section>
        <section class="fields">
          <MethodSettings {...props} />
          <button type="button" class="link" onClick={workbench.reset}>
            Reset the settings
          </button>
        </section>
      </details>
    </aside>
  );
}
