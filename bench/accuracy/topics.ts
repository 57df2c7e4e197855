import { embeddings } from '../speed/embeddings';
import type { Case } from './case';

/** The benchmark's embeddings: 150 topics, the smallest with 0.2% of the rows. */
export function* topicCases(rows: number, seed: number): Generator<Case> {
  const { points, labels } = embeddings({ rows }, seed);
  yield { name: `${rows} x ${points.columns} in 150 topics`, data: points, truth: [...labels] };
}
