import { createRandom } from '@clusterlens/core';
import { explainClusters } from '@clusterlens/explain';
import { expect, it } from 'vitest';

const random = createRandom(1);
const hours = Array.from({ length: 24 }, (_, hour) => `${hour}:00`);
const labels = Array.from({ length: 90 }, (_, row) => row % 3);
// All swell towards 18:00. One kind also works from 8 to 12, and one is always far below the others.
const load = (kind, hour) =>
  -Math.abs(hour - 18) + (kind === 0 && hour >= 8 && hour <= 12 ? 4 : 0) - (kind === 2 ? 9 : 0);
const days = (names, order = (hour) => hour) =>
  labels.map((kind) =>
    Object.fromEntries(names.map((name, at) => [name, load(kind, order(at)) + random.next() / 10])),
  );
const namesOf = (records, of = labels) => explainClusters(records, of).clusters.map(({ name }) => name);

it('names curves by where they run high or low, and by their peak', () => {
  const [working, idle] = [0, 1].map((kind) => days(hours).filter((_, row) => labels[row] === kind));
  working[0]['3:00'] = null;
  expect(namesOf([...working, ...idle], labels.filter((kind) => kind < 2).sort())).toEqual([
    'High 8:00 to 12:00, peak at 18:00',
    'Low 8:00 to 12:00, peak at 18:00',
  ]);
  expect(namesOf(days(hours))[2]).toBe('Low throughout, peak at 18:00');
});

it('names numbered columns one by one if neighbours are not alike', () => {
  for (const name of namesOf(days(hours, (at) => (11 * at) % 24))) expect(name).not.toMatch(/ to |peak/);
});
