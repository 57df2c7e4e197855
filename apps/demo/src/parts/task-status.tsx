import { useEffect, useRef, useState } from 'preact/hooks';
import type { Task } from '../state/use-task';

const PATIENCE_MILLISECONDS = 4000;

interface TaskStatusProps {
  task: Task;
  /** What it is doing, until it reports a stage. */
  label: string;
  /** Whether it runs the user's code, which may never end. */
  runsPlugin?: boolean;
  /** What a failure or a stop leaves on the page. */
  aftermath?: string;
  /** Offers to run it again. */
  onRetry?(): void;
  /** Takes back what was asked for. Without it, a notice that can be retried stays. */
  onDismiss?(): void;
}

/** A task's progress with a button to stop it, or why it ended early. */
export function TaskStatus({ task, label, runsPlugin, aftermath, onRetry, onDismiss }: TaskStatusProps) {
  const { state } = task;
  const [stalled, setStalled] = useState<typeof state>();
  useEffect(() => {
    const timer = setTimeout(() => setStalled(state), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [state]);

  const isStuck = runsPlugin && state.status === 'running' && stalled === state;
  const hasFailed = state.status === 'failed';
  // On a phone, the control that started the task may be a screen away.
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (hasFailed || isStuck) notice.current?.scrollIntoView({ block: 'nearest' });
  }, [hasFailed, isStuck]);

  if (state.status === 'idle') return null;
  if (state.status === 'running') {
    const { stage = label, fraction } = state.progress ?? {};
    return (
      <div ref={notice} class="notice running">
        <span>
          {stage}… {isStuck && <b role="alert">No sign of progress. Is there an endless loop?</b>}
        </span>
        <progress aria-label={label} value={fraction} />
        <button type="button" onClick={task.stop}>
          Stop
        </button>
      </div>
    );
  }
  return (
    <div ref={notice} class={`notice ${state.status}`} role={hasFailed ? 'alert' : 'status'}>
      <span>
        <b>{hasFailed ? state.message : 'Stopped.'}</b> {aftermath}
      </span>
      {onRetry && !(hasFailed && onDismiss) && (
        <button type="button" onClick={onRetry}>
          Run again
        </button>
      )}
      {(onDismiss || !onRetry) && (
        <button type="button" onClick={onDismiss ?? task.dismiss}>
          {onDismiss ? 'Go back' : 'Dismiss'}
        </button>
      )}
    </div>
  );
}
