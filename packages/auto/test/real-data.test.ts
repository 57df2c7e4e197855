// Tables as they really come. The groups are planted, so the right answer is known.
import {
  adjustedRand,
  analyze,
  applyScaling,
  assignClusters,
  createRandom,
  describeAnalysis,
  gower,
  kmedoids,
  predictClusters,
  prepareData,
  toModel,
  UNASSIGNED,
} from 'clusterlens';
import { beforeEach, describe, expect, it } from 'vitest';

let random = createRandom(3);
beforeEach(({ task }) => {
  random = createRandom(3).stream(task.name);
});
const draw = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const pick = (values) => values[random.integer(values.length)];
const records = (rows, names) =>
  rows.map((row) => Object.fromEntries(row.map((cell, j) => [names[j], cell])));
const saved = (analysis) => JSON.parse(JSON.stringify(toModel(analysis)));
const details = (analysis) => describeAnalysis(analysis).details.join(' ');
const quick = { kMax: 6 };

const truth = draw(180, (row) => row % 3);
const threeGroups = () => truth.map((group) => draw(3, (j) => 6 * Number(j === group) + random.normal()));

describe('clear groups in an awkward table', () => {
  const beside = (more) => threeGroups().map((row) => [...row, ...more()]);
  it.each([
    ['columns of noise', () => beside(() => draw(30, () => random.normal()))],
    [
      'a one-hot category',
      () => beside(() => [random.integer(4)].flatMap((level) => draw(4, (j) => Number(j === level)))),
    ],
    ['rare flags', () => beside(() => draw(12, () => Number(random.next() < 0.02)))],
    ['long tails', () => threeGroups().map((row) => row.map((value) => Math.exp(0.6 * value)))],
  ])('are found beside %s, and the model gives them back', async (_, make) => {
    const rows = make();
    const analysis = await analyze(rows, quick);
    expect(adjustedRand(truth, analysis.labels)).toBeGreaterThan(0.9);
    expect(predictClusters(saved(analysis), rows)).toEqual(analysis.labels);
    expect(assignClusters(analysis.model, applyScaling(rows, analysis.scaling))).toEqual(analysis.labels);
  });

  it('names the columns that it ignored, and new rows need not have them', async () => {
    const names = ['a', 'b', 'c', 'u', 'v', 'w', 'z'];
    const table = records(
      beside(() => draw(4, () => random.next())),
      names,
    );
    const analysis = await analyze(table, quick);
    expect(analysis).toMatchObject({ k: 3, columns: ['a', 'b', 'c'], ignoredColumns: ['u', 'v', 'w', 'z'] });
    expect(
      predictClusters(
        saved(analysis),
        table.map(({ a, b, c }) => ({ a, b, c })),
      ),
    ).toEqual(analysis.labels);
    expect((await analyze(table, { ...quick, columns: names })).columns).toEqual(names);
  });

  it('names a wild cell, and keeps it out of the means', async () => {
    const rows = threeGroups();
    rows[7][0] = 99999;
    const analysis = await analyze(rows, quick);
    expect(adjustedRand(truth, analysis.labels)).toBeGreaterThan(0.95);
    expect(analysis.wildCells).toEqual([{ row: 7, column: 'column 1', value: 99999 }]);
    expect(analysis.clusters[0].columns[0].overallMean).toBeLessThan(3);
    expect(details(analysis)).toContain('99,999 in column 1, row 8');
  });

  it('counts repeated rows once', async () => {
    const fourTimes = (values) => values.flatMap((value) => draw(4, () => value));
    const analysis = await analyze(fourTimes(threeGroups()));
    expect(adjustedRand(fourTimes(truth), analysis.labels)).toBeGreaterThan(0.95);
    expect(analysis.repeatedRows).toBe(540);
    expect((await analyze(fourTimes(draw(150, () => draw(3, () => random.normal()))))).k).toBe(1);
  });

  it('labels a row from the cells it has, unless it lacks most', async () => {
    const rows = threeGroups().map((row, at) => row.with(at % 3, at % 5 === 0 ? null : row[at % 3]));
    rows[1] = [null, null, 0];
    const table = records(rows, ['a', 'b', 'c']);
    const analysis = await analyze(table, quick);
    expect([...analysis.labels.keys()].filter((row) => analysis.labels[row] === UNASSIGNED)).toEqual([1]);
    expect(adjustedRand(truth, analysis.labels)).toBeGreaterThan(0.9);
    expect(predictClusters(saved(analysis), table)).toEqual(analysis.labels);
    expect((await analyze(table, { ...quick, missing: 'drop' })).rows.used).toBe(143);
  });
});

describe('groups that distances do not show', () => {
  it('are found where size dominates every measurement', async () => {
    const forms = draw(200, (row) => row % 2);
    let found = 0;
    for (let trial = 0; trial < 4; trial++) {
      const rows = forms.map((form) => {
        const size = 10 * random.normal();
        return draw(5, (j) => size + 0.4 * random.normal() + form * [1.5, -1.5, 1, -1, 0][j]);
      });
      found += Number(adjustedRand(forms, (await analyze(rows, quick)).labels) > 0.9);
    }
    expect(found).toBeGreaterThanOrEqual(3);
  });
});

it.each(['manhattan', 'chebyshev'])(
  'finds no groups in how %s distance bends one cloud',
  async (distance) => {
    const ks = [];
    for (let trial = 0; trial < 4; trial++) {
      const rows = draw(200, () => draw(6, () => random.normal()));
      ks.push((await analyze(rows, { ...quick, distance })).k);
    }
    expect(ks.filter((k) => k === 1).length).toBeGreaterThanOrEqual(3);
  },
);

describe('weights', () => {
  it('count as copies in the shares and means, and a group without weight is no cluster', async () => {
    const rows = threeGroups();
    const weights = truth.map((group) => [3, 1, 0][group]);
    const { k, clusters } = await analyze(rows, { ...quick, weights });
    const mean = rows.reduce((sum, [x], row) => sum + weights[row] * x, 0) / 240;
    expect(k).toBe(2);
    expect(clusters.map(({ share }) => share)).toEqual([0.75, 0.25]);
    expect(clusters[0].columns[0].overallMean).toBeCloseTo(mean, 10);
  });

  it('show the groups of a histogram, from a column', async () => {
    const hill = (x, centre) => Math.round(40 * Math.exp(-((x - centre) ** 2) / 18));
    const table = draw(40, (x) => ({ x: x + 0.5, n: hill(x, 10) + hill(x, 30) }));
    const { k, columns, labels } = await analyze(table, { ...quick, weights: 'n', columns: ['x'] });
    expect([k, columns, labels[10], labels[30]]).toEqual([2, ['x'], 0, 1]);
  });

  it('are refused by an algorithm that takes none', async () => {
    await expect(analyze(threeGroups(), { algorithm: 'hierarchical', weights: truth })).rejects.toThrow(
      /takes no weights/,
    );
  });
});

describe('categories', () => {
  const levels = ['red', 'green', 'blue'];
  const answers = () =>
    truth.map((group) => draw(8, (j) => (random.next() < 0.8 ? levels[(group + j) % 3] : pick(levels))));
  const names = draw(8, (j) => `q${j}`);

  it('are clustered by latent classes', async () => {
    const table = records(answers(), names);
    const analysis = await analyze(table);
    expect(analysis).toMatchObject({ k: 3, kind: 'categories' });
    expect(adjustedRand(truth, analysis.labels)).toBeGreaterThan(0.9);
    expect(predictClusters(saved(analysis), table)).toEqual(analysis.labels);
  });

  it('that are unrelated are one group', async () => {
    expect(
      (
        await analyze(
          records(
            draw(300, () => draw(4, () => pick(levels))),
            names,
          ),
        )
      ).k,
    ).toBe(1);
  });

  it('are divided at least as well as by k-medoids when k is given', async () => {
    const table = records(answers(), names);
    const { labels } = await analyze(table, { distance: 'gower', k: 2 });
    expect(adjustedRand(truth, labels)).toBeGreaterThan(
      adjustedRand(truth, kmedoids(gower(table), { k: 2 }).labels) - 0.03,
    );
  });

  it('shape the clusters beside measurements only when they are named', async () => {
    const table = threeGroups().map(([x, y], row) => ({
      x,
      y,
      colour: levels[truth[row]],
      floor: truth[row] * 7,
    }));
    expect((await analyze(table, { ...quick, exclude: ['floor'] })).columns).toEqual(['x', 'y']);
    const named = await analyze(table, { ...quick, categorical: ['colour', 'floor'] });
    expect(
      named.gower
        .filter((column) => 'levels' in column)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['colour', 'floor']);
    expect(adjustedRand(truth, predictClusters(saved(named), table))).toBeGreaterThan(0.95);
  });

  it('are ordered if they are the words of a rating scale', async () => {
    const words = ['Strongly disagree', 'Disagree', 'Neither agree nor disagree', 'Agree', 'Strongly Agree'];
    const steps = draw(120, (row) =>
      draw(6, () => 3 * (row % 2) + random.integer(2) - Number(row % 20 === 1)),
    );
    const table = records(
      steps.map((row) => row.map((step) => words[step])),
      names,
    );
    expect([...prepareData(table).original.data]).toEqual(steps.flat().map((step) => step + 1));
    const analysis = await analyze(table, quick);
    expect(
      adjustedRand(
        draw(120, (row) => row % 2),
        analysis.labels,
      ),
    ).toBe(1);
    expect(predictClusters(saved(analysis), table.slice(0, 2))).toEqual(analysis.labels.slice(0, 2));
  });
});

describe('texts', () => {
  const vocabularies = [
    'invoice refund payment charge receipt billing price discount tax balance',
    'password login account locked reset security username token access verify',
    'parcel courier delivery tracking package shipped address delayed warehouse box',
  ].map((words) => words.split(' '));
  const texts = () => truth.map((group) => `The ${draw(6, () => pick(vocabularies[group])).join(' and ')}`);

  it('are clustered by their words, and one with no known word is left out', async () => {
    const table = [...texts(), 'quite unlike anything'].map((message, id) => ({ id: `T${id}`, message }));
    const analysis = await analyze(table);
    expect(adjustedRand(truth, analysis.labels.slice(0, -1))).toBe(1);
    expect(analysis.labels.at(-1)).toBe(UNASSIGNED);
    const later = ['Refund my payments', 'zzz'];
    expect([...predictClusters(saved(analysis), later)]).toEqual([analysis.labels[0], UNASSIGNED]);
  });

  it('that are few give no confidence that there is one group', async () => {
    const words = draw(400, (at) => `w${at.toString(36)}x`);
    const analysis = await analyze(draw(150, () => draw(12, () => pick(words)).join(' ')));
    expect(analysis).toMatchObject({ k: 1, confidence: 'low' });
    expect(describeAnalysis(analysis).confidence).toContain('only 150 rows');
  });

  it('beside a measurement count only if text names them', async () => {
    const table = texts().map((message) => ({ message, minutes: random.normal() }));
    expect((await analyze(table, quick)).columns).toEqual(['minutes']);
    expect(adjustedRand(truth, (await analyze(table, { text: 'message' })).labels)).toBe(1);
  });
});

describe('wide rows', () => {
  const unit = (row) => row.map((value) => value / Math.hypot(...row));
  const noise = () => draw(96, () => random.normal());

  it('find many topics of unequal size that share a direction', async () => {
    const common = noise();
    const centres = draw(30, noise);
    const topics = centres.flatMap((_, topic) => draw(topic < 3 ? 150 : 10 + topic, () => topic));
    const rows = topics.map((topic) =>
      unit(noise().map((value, j) => 0.6 * value + centres[topic][j] + common[j])),
    );
    const analysis = await analyze(rows);
    expect(analysis).toMatchObject({ k: 30, kind: 'topics', distance: 'cosine' });
    expect(adjustedRand(topics, analysis.labels)).toBe(1);
    expect(predictClusters(saved(analysis), rows)).toEqual(analysis.labels);
  });

  it('that were standardised one by one are measurements, with markers', async () => {
    const centres = draw(3, noise);
    const rows = truth.slice(0, 60).map((group) => {
      const row = noise().map((value, j) => value + centres[group][j]);
      const mean = row.reduce((a, b) => a + b) / row.length;
      return unit(row.map((value) => value - mean)).map((value) => value * Math.sqrt(row.length - 1));
    });
    const { kind, labels, clusters } = await analyze(rows);
    expect(kind).not.toBe('topics');
    expect(adjustedRand(truth.slice(0, 60), labels)).toBe(1);
    expect(clusters[0].markers.length).toBeGreaterThan(0);
  });

  it.each([
    ['embeddings', (row) => unit(row)],
    ['measurements', (row) => row],
  ])('that are one cloud of %s have no clusters', async (_, finish) => {
    const rows = draw(400, () => finish(noise().map((value, j) => value / Math.sqrt(j + 1))));
    expect((await analyze(rows)).k).toBe(1);
  });
});

describe('levels', () => {
  it('hold groups within groups, and asking for one gives exactly it', async () => {
    const fine = draw(360, (row) => row % 9);
    const corner = (at, size) => [
      size * Math.cos((2 * Math.PI * at) / 3),
      size * Math.sin((2 * Math.PI * at) / 3),
    ];
    const rows = fine.map((group) =>
      corner(Math.floor(group / 3), 40).map((at, j) => at + corner(group % 3, 6)[j] + random.normal()),
    );
    const { k, labels, levels } = await analyze(rows);
    expect(levels.map((level) => level.k)).toEqual([3, 9]);
    expect(levels.find((level) => level.k === k).labels).toEqual(labels);
    expect(
      adjustedRand(
        fine.map((group) => Math.floor(group / 3)),
        levels[0].labels,
      ),
    ).toBe(1);
    expect(adjustedRand(fine, levels[1].labels)).toBe(1);
    const other = levels.find((level) => level.k !== k);
    expect((await analyze(rows, { k: other.k })).labels).toEqual(other.labels);
  });

  it('go beyond twenty clusters', async () => {
    const groups = draw(720, (row) => row % 36);
    const rows = groups.map((group) =>
      [group % 6, Math.floor(group / 6)].map((at) => 10 * at + random.normal()),
    );
    expect(adjustedRand(groups, (await analyze(rows)).labels)).toBeGreaterThan(0.98);
  });
});
