import { countOf, formatNumber } from 'clusterlens';
import { Figure } from '../parts/figure';
import { Swatch, scoreText, Verdict } from '../parts/marks';
import { nameOf } from '../request';
import type { ViewProps } from './view';

const MOST_LISTED = 200;

/** Whether each cluster comes back when the rows are resampled. */
export function StabilityView({ result }: ViewProps) {
  const { stability, clusters, basis } = result.analysis;
  if (!stability) return <p class="card empty">This result has no clusters to resample.</p>;
  return (
    <div class="stack">
      <Figure result={result} name="stability" />
      <section class="card padded stack">
        <h2>How far to trust each one</h2>
        <p class="muted">
          The rows were resampled and clustered again {countOf(stability.resamples, 'time')}. Stability is how
          closely a cluster comes back, up to 1. Separation is how clear its nearest border is, in standard
          errors.{' '}
          {basis === 'none' &&
            'One cloud can divide the same way every time, so stable does not mean natural.'}
        </p>
        <div class="scrolls">
          <table aria-label="Stability">
            <thead>
              <tr>
                <th>{result.words.noun}</th>
                <th>Verdict</th>
                {['Stability', 'Dissolved', 'Separation', 'Silhouette', 'Rows'].map((name) => (
                  <th key={name} class="number">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {clusters.slice(0, MOST_LISTED).map((cluster, at) => (
                <tr key={cluster.label}>
                  <td>
                    <Swatch label={cluster.label} /> {cluster.label} {nameOf(result, cluster)}
                  </td>
                  <td>
                    <Verdict verdict={cluster.verdict} />
                  </td>
                  <td class="number">{scoreText(cluster.stability)}</td>
                  <td class="number">
                    {stability.dissolved[at]} of {stability.resamples}
                  </td>
                  <td class="number">{cluster.separation?.toFixed(1) ?? '–'}</td>
                  <td class="number">{scoreText(cluster.silhouette)}</td>
                  <td class="number">{formatNumber(cluster.size)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </section>
    </div>
  );
}
