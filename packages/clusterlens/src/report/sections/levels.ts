import { type Content, html } from '../html';
import type { Subject } from '../subject';

/** The coarser and finer partitions that the data also supports. */
export function levelsSection({ analysis, noun }: Subject, figure: Content): Content {
  if (!figure) return null;
  const others = analysis.levels.filter(({ k }) => k > 1 && k !== analysis.clusters.length);
  const listed = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    others.map(({ k, confidence }) => `${k} (${confidence} confidence)`),
  );
  return html`<section>
    <h2>If you want fewer or more</h2>
    <p class="intro">Other numbers of ${noun}s that the rows can be divided into: ${listed}.</p>
    ${figure}
  </section>`;
}
