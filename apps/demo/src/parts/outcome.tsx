import { countOf, formatNumber, NOISE } from 'clusterlens';
import type { Result } from '../request';
import type { useVariant } from '../state/use-variant';
import type { Workbench } from '../state/use-workbench';
import { Figure } from './figure';
import { scoreText } from './marks';
import { TaskStatus } from './task-status';

function factsOf({ analysis }: Result): string[][] {
  const { silhouette, stability, agreement, confidence, labels, rows } = analysis;
  const noise = labels.filter((label) => label === NOISE).length;
  return [
    ['Confidence', confidence],
    ...(noise > 0 ? [['Noise', `${formatNumber(noise)} of ${countOf(rows.used, 'row')}`]] : []),
    ['Silhouette', scoreText(silhouette)],
    ['Least stable', scoreText(stability?.meanJaccard.reduce((a, b) => Math.min(a, b), 1))],
    ...(agreement ? [[`ARI with ${agreement.truth}`, scoreText(agreement.scores.adjustedRand)]] : []),
  ];
}

/** A result other than the answer, with a button that makes that very result the answer. */
export function Outcome({
  task,
  run,
  variant,
  isTaken,
  workbench,
}: ReturnType<typeof useVariant> & { workbench: Workbench }) {
  const isStale = task.state.status !== 'idle';
  const cannotTake = isTaken || isStale || workbench.isBusy;
  return (
    <>
      <div class="padded stack trial" data-stale={isStale}>
        <TaskStatus
          task={task}
          label="Trying it"
          runsPlugin={workbench.request?.pluginCode !== undefined}
          onRetry={run}
        />
        {variant && (
          <div class="outcome">
            <p class="eyebrow">
              {variant.analysis.algorithmTitle} · {variant.analysis.distance} distance
            </p>
            <div class="toolbar">
              <h2>{variant.words.headline}</h2>
              <button
                type="button"
                class="primary"
                aria-disabled={cannotTake}
                onClick={() => cannotTake || workbench.take(variant)}
              >
                {isTaken ? 'In use' : 'Use this result'}
              </button>
            </div>
            <dl class="facts">
              {factsOf(variant).map(([name, value]) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          </div>
        )}
      </div>
      <div data-stale={isStale}>{variant && <Figure result={variant} name="map" />}</div>
    </>
  );
}
