import { countOf } from 'clusterlens';
import type { Result } from '../request';
import { inPageWords } from '../settings/labels';

const LEVELS = ['low', 'moderate', 'high'];

/** The answer in plain words. */
export function Answer({ result: { request, analysis, words } }: { result: Result }) {
  const { confidence, rows, columns, notes } = analysis;
  const [level, ...grounds] = words.confidence.split(':');
  return (
    <section class="answer" aria-label="Answer" aria-live="polite">
      <div>
        <p class="eyebrow">
          {request.source.file.title} · {countOf(rows.input, 'row')} ·{' '}
          {columns.length > 0 ? countOf(columns.length, 'column') : 'distances'}
        </p>
        <h1>{words.headline}</h1>
        <p class="lead">
          <span class={`meter ${confidence}`} aria-hidden="true">
            {LEVELS.map((name, at) => (
              <i key={name} class={at <= LEVELS.indexOf(confidence) ? 'lit' : undefined} />
            ))}
          </span>
          <b>{level}:</b>
          {grounds.join(':')}
        </p>
      </div>
      <ul>
        {[...words.details, ...notes].map((sentence) => (
          <li key={sentence}>{inPageWords(sentence)}</li>
        ))}
      </ul>
    </section>
  );
}
