import type { Catalogue } from '../catalogue';
import { scoreText } from './marks';

interface AgreementProps {
  title: string;
  scores: Readonly<Record<string, number | null>>;
  catalogue: Catalogue;
}

/** Every extrinsic metric between two labellings. */
export function Agreement({ title, scores, catalogue }: AgreementProps) {
  return (
    <section class="card padded" aria-label={title}>
      <h2>{title}</h2>
      <dl class="scores">
        {catalogue.agreements
          .filter(({ id }) => id in scores)
          .map(({ id, title, description, better }) => (
            <div key={id} title={description}>
              <dt>
                {title} {better === 'lower' && <small>lower is closer</small>}
              </dt>
              <dd>{scoreText(scores[id])}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
