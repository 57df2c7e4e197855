import { bic, bootstrapStability, chooseK, createRandom, latentClass } from 'clusterlens';
import { expect, it } from 'vitest';

const random = createRandom(1);
const answer = (usual) =>
  random.next() < 0.1 ? null : 'abc'[random.next() < 0.85 ? usual : random.integer(3)];
const records = Array.from({ length: 240 }, (_, row) =>
  Object.fromEntries([0, 1, 2, 3, 4, 5].map((j) => [`q${j}`, answer((row + j) % 3)])),
);

it('lets chooseK find the number of latent classes in records', async () => {
  const { votes } = await chooseK(records, { algorithm: latentClass, kMin: 1, kMax: 5, metrics: [bic] });
  expect(votes).toEqual({ bic: 3 });
});

it('lets the bootstrap refit latent classes', async () => {
  const { meanJaccard, clustering } = await bootstrapStability(records, {
    algorithm: latentClass,
    k: 3,
    resamples: 5,
  });
  expect(Math.min(...meanJaccard)).toBeGreaterThan(0.9);
  expect(clustering.predict(records)).toEqual(clustering.labels);
});
