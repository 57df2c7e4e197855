import {
  adjustedRand,
  analyze,
  bootstrapStability,
  builtInRegistry,
  compare,
  contingencyTable,
  datasets,
  defineMetric,
  InputError,
  kmeans,
  matchClusters,
  NotDefinedError,
  pairPlot,
  pcaPlot,
  profilePlot,
  silhouetteSamples,
  UNASSIGNED,
} from 'clusterlens';
import { describe, expect, it } from 'vitest';

const iris = datasets.iris.data.filter((_, row) => row % 2 === 0);
const classes = datasets.iris.classes.filter((_, row) => row % 2 === 0);
const isOut = (row) => row % 7 === 0;
const rest = (list) => [...list].filter((_, row) => !isOut(row));
const labels = kmeans(iris, { k: 3 }).labels.map((label, row) =>
  isOut(row) ? UNASSIGNED : row % 11 ? label : -1,
);
const data = iris.map((cells, row) => (isOut(row) ? [Number.NaN, 1, 2, 3] : cells));

function orReason(score) {
  try {
    return score();
  } catch (error) {
    if (error instanceof NotDefinedError) return error.message;
    throw error;
  }
}

describe('rows labelled −2 count as if they were not there', () => {
  it.each(['exclude', 'singletons', 'cluster'])('in every intrinsic metric, with noise: %s', (noise) => {
    for (const metric of builtInRegistry().list('intrinsic')) {
      const expected = orReason(() => metric(rest(data), rest(labels), { noise }));
      expect(
        orReason(() => metric(data, labels, { noise })),
        metric.id,
      ).toBe(expected);
    }
  });

  it('in the widths of the silhouette', () => {
    const widths = silhouetteSamples(data, labels);
    expect(widths[0]).toBeNaN();
    expect(rest(widths)).toEqual([...silhouetteSamples(rest(data), rest(labels))]);
  });

  it('on either side of a comparison', () => {
    const expected = compare(rest(classes), rest(labels));
    for (const [id, score] of Object.entries(compare(classes, labels)))
      expect(score, id).toBeCloseTo(expected[id], 12);
    expect(adjustedRand(labels, classes)).toBeCloseTo(expected.adjustedRand, 12);
    expect(matchClusters(classes, labels)).toEqual(matchClusters(rest(classes), rest(labels)));
    expect(contingencyTable(['a', 'b', 'b'], [-2, 0, 1])).toMatchObject({
      rowNames: ['b'],
      columnNames: [0, 1],
      total: 2,
    });
    expect(() => adjustedRand([0, -2], [-2, 0])).toThrow(InputError);
  });

  it('for a plugin that reads the labels', () => {
    const declared = { id: 'rows', title: 'Rows', kind: 'extrinsic', range: [0, Infinity], better: 'higher' };
    const rows = defineMetric({ ...declared, compute: ({ truth }) => truth.length });
    expect(rows(classes, labels)).toBe(rest(labels).length);
  });

  it('in the bootstrap', async () => {
    const options = { algorithm: kmeans, resamples: 5 };
    const { clustering, ...found } = await bootstrapStability(data, { ...options, clustering: labels });
    const { clustering: _, ...expected } = await bootstrapStability(rest(data), {
      ...options,
      clustering: rest(labels),
    });
    expect(found).toEqual(expected);
    expect(clustering.labels[7]).toBe(UNASSIGNED);
  });

  it.each([pcaPlot, pairPlot, profilePlot])('in plots', (plot) => {
    const drawn = (spec) => JSON.stringify(spec).match(/"values":\[.*?\}\]/g);
    expect(drawn(plot(data, labels))).toEqual(drawn(plot(rest(data), rest(labels))));
  });
});

it('keeps a known class of −2', async () => {
  const moods = classes.map((name) => ({ setosa: -2, versicolor: 0, virginica: 2 })[name]);
  const options = { algorithm: kmeans, k: 3 };
  const named = await analyze(iris, { ...options, truth: classes });
  const records = iris.map((cells, row) => ({ ...cells, mood: moods[row] }));
  for (const [input, truth] of [
    [iris, moods],
    [records, 'mood'],
  ]) {
    const { agreement } = await analyze(input, { ...options, truth });
    expect(agreement.table.total).toBe(iris.length);
    expect(agreement.scores.adjustedRand).toBeCloseTo(named.agreement.scores.adjustedRand, 12);
  }
});
