import { readFileSync } from 'node:fs';
import { latentClass } from '@clusterlens/algorithms';
import { createRandom, ImpossibleKError, InputError } from '@clusterlens/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blobs, expectClose, fixturePath, reference } from '#fixtures';

function recordsOf(file) {
  const text = readFileSync(fixturePath(`reference/data/${file}`), 'utf8');
  const [names, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const cell = (word) => (word === '' ? null : Number.isNaN(Number(word)) ? word : Number(word));
  return rows.map((row) => Object.fromEntries(names.map((name, j) => [name, cell(row[j])])));
}

const survey = recordsOf('survey400.csv');
const mixed = recordsOf('mixed400.csv');
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** weight × density of each class at one record, by the textbook formula. */
const plainDensities = (fit, record) =>
  fit.weights.map((weight, c) =>
    fit.columns.reduce((density, { name, levels, probabilities, means, variances }) => {
      const cell = record[name];
      if (cell === null) return density;
      if (levels) return density * probabilities[c][levels.indexOf(cell)];
      const squared = (cell - means[c]) ** 2 / variances[c];
      return (density * Math.exp(-squared / 2)) / Math.sqrt(2 * Math.PI * variances[c]);
    }, weight),
  );

describe('latentClass', () => {
  it.each(reference('latent-class').cases)('matches poLCA or flexmix on $data, k = $k', (entry) => {
    const fit = latentClass(recordsOf(entry.data), { k: entry.k, tolerance: 1e-13 });
    expect(fit).toMatchObject({ parameters: entry.parameters, converged: true });
    expectClose([fit.logLikelihood, fit.bic], [entry.logLikelihood, entry.bic], 1e-8);
    const near = (actual, expected) => expect(actual).toEqual(expected.map((x) => expect.closeTo(x, 3)));
    near(fit.weights, entry.weights);
    near(fit.probabilities[0], entry.firstRow);
    const column = fit.columns.find(({ name }) => name === 'q4' || name === 'height');
    if (entry.q4IsA)
      near(
        column.probabilities.map((row) => row[column.levels.indexOf('a')]),
        entry.q4IsA,
      );
    else expectClose([column.means, column.variances], [entry.heightMeans, entry.heightVariances], 1e-4);
  });

  it('reports the likelihood and probabilities of the classes it reports, with any cells missing', () => {
    const holds = (seed, k) => {
      const random = createRandom(seed);
      const records = mixed.map((record, i) => {
        const cells = Object.entries({ ...record, ...survey[i] });
        return Object.fromEntries(cells.map(([name, cell]) => [name, random.next() < 0.3 ? null : cell]));
      });
      const fit = latentClass(records, { k, seed, nStart: 2 });
      const densities = records.map((record) => plainDensities(fit, record));
      expectClose(fit.logLikelihood, sum(densities.map((row) => Math.log(sum(row)))));
      const errors = densities.flatMap((row, i) => row.map((x, c) => x / sum(row) - fit.probabilities[i][c]));
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-6);
      expect(fit.predict(records)).toEqual(fit.labels);
    };
    fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 6 }), holds), { seed: 1, numRuns: 8 });
  });

  it('finds many classes of unequal size in a table that it samples', () => {
    const random = createRandom(1);
    const usual = Array.from({ length: 9 }, () => Array.from({ length: 20 }, () => random.integer(4)));
    const planted = Array.from({ length: 4000 }, () => Math.floor(9 * random.next() ** 2));
    const rows = planted.map((c) =>
      usual[c].map((level) => 'abcd'[random.next() < 0.9 ? level : random.integer(4)]),
    );
    const { labels, k } = latentClass(rows, { k: 9 });
    expect([k, new Set(planted.map((c, i) => `${c} ${labels[i]}`)).size]).toEqual([9, 9]);
  });

  it('counts whole weights as repeated rows', () => {
    const weights = survey.map((_, i) => (i < 20 ? 1 : i % 4));
    const options = { k: 3, tolerance: 1e-13 };
    const weighted = latentClass(survey, { ...options, weights });
    const repeated = latentClass(
      survey.flatMap((row, i) => Array(weights[i]).fill(row)),
      options,
    );
    for (const part of ['bic', 'icl', 'weights']) expectClose(weighted[part], repeated[part], 1e-4);
    expect(weighted.labels).toEqual(repeated.predict(survey));
  });

  it('takes numbered answers as categories when maxLevels allows', () => {
    const numbered = survey.map((row) => Object.values(row).map((cell) => cell && 'abcde'.indexOf(cell) + 1));
    const fit = latentClass(numbered, { k: 2, maxLevels: 5 });
    expectClose(fit.bic, latentClass(survey, { k: 2 }).bic);
    expect(fit.columns[3].levels.toSorted()).toEqual([1, 2, 3, 4]);
  });

  it('judges a new row by the cells that it knows', () => {
    const fit = latentClass(survey, { k: 3 });
    const changed = (q1) => fit.predict(survey.map((record) => ({ ...record, q1 })));
    expect(changed('unheard of')).toEqual(changed(null));
    const empty = Object.fromEntries(Object.keys(survey[0]).map((name) => [name, null]));
    expect([...fit.predict([empty])]).toEqual([fit.weights.indexOf(Math.max(...fit.weights))]);
  });

  it('does not depend on shifts or units', () => {
    const fitOf = (move) =>
      latentClass(
        mixed.map((row) => ({ ...row, income: move(row.income) })),
        { k: 3 },
      );
    const [plain, shifted, tiny] = [(x) => x, (x) => x + 1.7e12, (x) => x * 1e-9].map(fitOf);
    expect([shifted.labels, tiny.labels]).toEqual([plain.labels, plain.labels]);
    expectClose(tiny.logLikelihood + 400 * Math.log(1e-9), plain.logLikelihood, 1e-6);
  });

  it('is not blinded by one wild value', () => {
    const { data, labels } = blobs();
    expect([...latentClass([...data, [1e9, 0]], { k: 4 }).labels]).toEqual([...labels, 3]);
  });

  it('refuses more classes than distinct rows', () => {
    expect(() => latentClass([['a'], ['b'], ['a']], { k: 3 })).toThrow(ImpossibleKError);
  });

  it('gives finite numbers or an InputError for small tables of any kinds of column', () => {
    const holds = (seed, rows, kinds, k) => {
      const random = createRandom(seed);
      const cell = (kind) => [random.normal(), random.integer(4), `c${random.integer(9)}`, 3, null][kind];
      const table = Array.from({ length: rows }, () =>
        kinds.map((kind) => (random.next() < 0.3 ? null : cell(kind))),
      );
      try {
        expect(JSON.stringify(latentClass(table, { k, nStart: 2 }))).not.toContain('null');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    };
    const kinds = fc.array(fc.nat(4), { minLength: 1, maxLength: 5 });
    const [rows, k] = [30, 5].map((max) => fc.integer({ min: 1, max }));
    fc.assert(fc.property(fc.nat(), rows, kinds, k, holds), { seed: 1, numRuns: 150 });
  });
});
