import { countOf } from 'clusterlens';
import { useRef, useState } from 'preact/hooks';
import { Figure } from '../parts/figure';
import { Outcome } from '../parts/outcome';
import { applicable, entryOf } from '../settings/applicable';
import { useVariant } from '../state/use-variant';
import type { ViewProps } from './view';

/** Says whose partitions the classic indices judge, which need not be the answer's. */
function ClassicNote({ result: { analysis, request } }: Pick<ViewProps, 'result'>) {
  const { sweep, sweepRows, rows, algorithm, algorithmTitle, direct } = analysis;
  if (!sweep) return <p class="card empty">There are too few different rows to compare values of k.</p>;
  const title = entryOf(request.catalogue.algorithms, sweep.algorithm)?.title ?? sweep.algorithm;
  return (
    <section class="card padded" aria-label="Classic indices">
      <h2>The classic indices, on {title}</h2>
      <p class="muted">
        These plots judge what {title} makes of each k
        {sweepRows.length < rows.used && `, on a sample of ${countOf(sweepRows.length, 'row')}`}.{' '}
        {!(direct && sweep.algorithm === algorithm) &&
          `They are a second opinion: the answer comes from ${algorithmTitle}${direct ? '' : ', adjusted'}, and may differ from them.`}
      </p>
    </section>
  );
}

function Choosing({ result, workbench }: ViewProps) {
  const { analysis, request } = result;
  // A pick lasts for as long as the answer's k does.
  const [pick, setPick] = useState<{ from: number; k: number }>();
  if (pick && pick.from !== analysis.k) setPick(undefined);
  const picked = pick?.from === analysis.k ? pick.k : analysis.k;
  const setPicked = (k: number) => setPick({ from: analysis.k, k });
  const preview = useRef<HTMLElement>(null);
  const trial = useVariant(result, picked === analysis.k ? {} : { k: picked });
  const reason = applicable(request).reasons.k;
  const levels = analysis.levels.map(({ k }) => k);
  const others =
    analysis.sweep?.ks.filter((k) => !levels.includes(k) && k >= (request.settings.kMin ?? 1)) ?? [];
  const pill = (k: number, note?: string) => (
    <button key={k} type="button" aria-pressed={k === picked} onClick={() => setPicked(k)}>
      {k} {note && <small>{note}</small>}
    </button>
  );
  // A shortcut for the mouse, beside the buttons.
  const pickFromPlot = ({ target }: MouseEvent) => {
    const mark = !reason && target instanceof Element && target.closest('[data-k]');
    if (!mark) return;
    setPicked(Number(mark.getAttribute('data-k')));
    preview.current?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <div class="halves">
      <section ref={preview} class="card sticky" aria-label="Partition">
        <div class="fields padded">
          <fieldset class="pills" aria-label="Levels">
            <b>The answer's levels</b>
            {analysis.levels.map(({ k, confidence }) => pill(k, confidence))}
          </fieldset>
          <fieldset class="pills" aria-label="Other values of k" disabled={Boolean(reason)}>
            <b>Another k</b>
            {others.map((k) => pill(k))}
          </fieldset>
          <small>
            {reason ?? 'Pick a k here, or click one in any plot, to see the result that it gives.'}
          </small>
        </div>
        <Outcome {...trial} workbench={workbench} />
      </section>
      <div class="stack" onClickCapture={pickFromPlot}>
        {analysis.levels.length > 1 && <Figure result={result} name="levels" />}
        <ClassicNote result={result} />
        {analysis.sweep &&
          ['votes', 'elbow', 'gap', 'indices', 'flow'].map((name) => (
            <Figure key={name} {...{ result, name }} />
          ))}
      </div>
    </div>
  );
}

/** The answer's own levels and the classic evidence on k, beside the result at whichever k is picked. */
export const ChoosingKView = (props: ViewProps) => (
  <Choosing key={props.result.request.source.file.title} {...props} />
);
