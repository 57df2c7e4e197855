import { useEffect } from 'preact/hooks';
import { Sidebar } from './controls/sidebar';
import { Answer } from './parts/answer';
import { TaskStatus } from './parts/task-status';
import { ThemeContext, useTheme } from './state/theme';
import { useDroppedData } from './state/use-dropped-data';
import { prepareViews } from './state/use-view';
import { useWorkbench } from './state/use-workbench';
import { Views } from './views/views';

/** The whole page. */
export function App() {
  const workbench = useWorkbench();
  const { request, result, task, isBusy } = workbench;
  const [theme, switchTheme] = useTheme();
  const isHovering = useDroppedData(workbench.add);
  useEffect(() => void prepareViews(), []);

  const aftermath = result && `The result shown is the last one, for ${result.request.source.file.title}.`;
  return (
    <ThemeContext.Provider value={theme}>
      <header>
        <img src="icon.svg" alt="" width={26} height={26} />
        <b>clusterlens</b>
        <span class="tagline">Are there clusters, how many, and can you trust them?</span>
        <small>Your data stays in this page.</small>
        <button type="button" aria-disabled={!workbench.canUndo} onClick={workbench.undo}>
          Undo
        </button>
        <button type="button" onClick={switchTheme}>
          {theme === 'dark' ? 'Light' : 'Dark'} theme
        </button>
      </header>
      <Sidebar workbench={workbench} />
      <main>
        <div class="statuses">
          <TaskStatus
            task={task}
            label="Analysing"
            runsPlugin={request?.pluginCode !== undefined}
            aftermath={aftermath}
            onRetry={workbench.run}
            onDismiss={result && workbench.undo}
          />
        </div>
        {!result && <p class="opening">Looking for clusters…</p>}
        {result && (
          <div class="result" data-stale={isBusy}>
            <Answer result={result} />
            <Views {...{ result, workbench }} />
          </div>
        )}
      </main>
      {isHovering && <div class="drop-hint">Drop the file to analyse it</div>}
    </ThemeContext.Provider>
  );
}
