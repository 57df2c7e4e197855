import { describe, expect, it } from 'vitest';
import boundaryNetwork from '../src/search/boundaries/weights.json';
import probes from '../src/search/probes.json';
import scorerNetworks from '../src/search/scorer/weights.json';
import { measureProbe } from '../training/probes';

const approximately = (features) =>
  Object.fromEntries(Object.entries(features).map(([name, value]) => [name, expect.closeTo(value, 5)]));

// A failure means that the weights were fitted to other features than the search now measures: run `npm run train`.
describe('the features are those that the weights were fitted to', () => {
  it.each(probes)('on $name', async (probe) => {
    const fits = { ...probe.fits };
    const measured = await measureProbe({ ...probe, fits }, boundaryNetwork);
    expect(Object.keys(fits)).toEqual(Object.keys(probe.fits));
    for (const [kind, { count, first, mean }] of Object.entries(probe.features))
      expect(measured[kind]).toEqual({ count, first: approximately(first), mean: approximately(mean) });
  });

  it.each([
    ['boundaries', boundaryNetwork],
    ['candidates', scorerNetworks[0]],
  ])('and every feature of %s differs between the probes', (kind, { ranges }) => {
    const means = probes.map(({ features }) => features[kind].mean);
    expect(Object.keys(means[0])).toEqual(Object.keys(ranges));
    expect(
      Object.keys(ranges).filter((name) => means.every((mean) => mean[name] === means[0][name])),
    ).toEqual([]);
  });
});
