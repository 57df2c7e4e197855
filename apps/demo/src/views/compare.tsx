import { useLayoutEffect, useState } from 'preact/hooks';
import { MethodFields } from '../controls/method-fields';
import { Agreement } from '../parts/agreement';
import { Outcome } from '../parts/outcome';
import { TaskStatus } from '../parts/task-status';
import type { Method, Result } from '../request';
import { useTask } from '../state/use-task';
import { useVariant } from '../state/use-variant';
import type { ViewProps } from './view';

const TITLE = 'How far the two agree';

/** A method that follows `opening` until the user changes it, and its result. */
function useSide({ result, isShown }: ViewProps, opening: Method) {
  const [chosen, setChosen] = useState<Method>();
  const method = chosen ?? opening;
  const request = { ...result.request, settings: { ...result.request.settings, ...method } };
  return {
    trial: useVariant(result, method, isShown),
    fields: { request, onChange: (change: Method) => setChosen({ ...method, ...change }) },
    hold: () => setChosen(method),
  };
}

function Scores({ first, second }: { first: Result; second: Result }) {
  const task = useTask();
  const [scores, setScores] = useState<Record<string, number>>({});
  const undivided = [first, second].filter(({ analysis }) => analysis.k < 2).length;
  useLayoutEffect(() => {
    if (undivided > 0) return task.dismiss();
    task.run(
      (api) => api.agreementOf(first.analysis.labels, second.analysis.labels, first.job.pluginCode),
      setScores,
    );
  }, [first.analysis, second.analysis]);
  if (task.state.status !== 'idle') return <TaskStatus task={task} label="Comparing" />;
  if (undivided === 0) return <Agreement title={TITLE} scores={scores} catalogue={first.request.catalogue} />;
  return (
    <section class="card padded" aria-label={TITLE}>
      <h2>{TITLE}</h2>
      <p>
        {undivided === 2
          ? 'They agree: neither divides the rows.'
          : 'They disagree: only one divides the rows.'}
      </p>
    </section>
  );
}

function Comparison(props: ViewProps) {
  const { request, analysis } = props.result;
  const { algorithm, k } = request.settings;
  const other = request.catalogue.algorithms.find(
    ({ id, distances }) => id !== analysis.algorithm && distances === 'any',
  );
  const sides = [useSide(props, { algorithm, k }), useSide(props, { algorithm: other?.id, k })];
  const [first, second] = sides.map(({ trial }) => trial.task.state.status === 'idle' && trial.variant);
  // Both sides stay as they are when one of them becomes the answer.
  const take = (taken: Result) => {
    for (const { hold } of sides) hold();
    props.workbench.take(taken);
  };
  return (
    <div class="stack">
      <div class="halves level">
        {['First', 'Second'].map((name, at) => (
          <section key={name} class="card" aria-label={`${name} method`}>
            <div class="fields padded">
              <MethodFields {...sides[at].fields} />
            </div>
            <Outcome {...sides[at].trial} workbench={{ ...props.workbench, take }} />
          </section>
        ))}
      </div>
      {first && second && <Scores first={first} second={second} />}
    </div>
  );
}

/** Two methods on the same rows, side by side. Another file starts afresh. */
export const CompareView = (props: ViewProps) => (
  <Comparison key={props.result.request.source.file.title} {...props} />
);
