import { readFileSync } from 'node:fs';
import { gaussianMixture } from '@clusterlens/algorithms';
import {
  clusteringReviver,
  createRandom,
  ImpossibleKError,
  InputError,
  TooLargeError,
  toPoints,
} from '@clusterlens/core';
import fc from 'fast-check';
import { determinant, inverse, Matrix } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { blobs, casesOf, expectClose, fixturePath, reference, rowsOf } from '#fixtures';

const types = ['full', 'tied', 'diagonal', 'spherical'] as const;
const iris = rowsOf({ data: 'iris.csv' });
const cases = casesOf('gmm');
const sum = (values) => values.reduce((a, b) => a + b, 0);

function expectNear(actual, expected, bound) {
  const [left, right] = [[actual].flat(4), [expected].flat(4)];
  expect(left.length).toBe(right.length);
  for (const [i, value] of right.entries()) {
    expect(Math.abs(left[i] - value)).toBeLessThan(bound * Math.max(1, Math.abs(value)));
  }
}

const matricesOf = (fit) => fit.covariances ?? fit.variances.map((row) => Matrix.diag(row).to2DArray());

/** weight × density of every component at every row, by the textbook formula. */
function plainDensities(fit, rows) {
  const parts = matricesOf(fit).map((covariance, c) => {
    const matrix = new Matrix(covariance);
    const scale = fit.weights[c] / Math.sqrt((2 * Math.PI) ** matrix.rows * determinant(matrix));
    return { precision: inverse(matrix), scale };
  });
  return rows.map((row) =>
    parts.map(({ precision, scale }, c) => {
      const gap = Matrix.rowVector(row).subRowVector(fit.means[c]);
      return scale * Math.exp(-gap.mmul(precision).dot(gap) / 2);
    }),
  );
}

describe('reference fits', () => {
  it.each(cases.filter((entry) => entry.shareOfStarts >= 0.5))(
    'reaches the best fit of $data, k = $k',
    (entry) => {
      for (const seed of [1, 2, 3]) {
        const fit = gaussianMixture(rowsOf(entry), { k: entry.k, seed });
        expect(Math.abs(fit.logLikelihood - entry.logLikelihood)).toBeLessThan(1e-4);
        expect(Math.abs(fit.bic - entry.bic)).toBeLessThan(2e-4);
        expect(fit).toMatchObject({ parameters: entry.parameters, converged: true, degenerate: false });
        expect([...fit.labels]).toEqual(entry.labels);
        for (const part of ['weights', 'means', 'covariances']) expectNear(fit[part], entry[part], 1e-3);
      }
    },
  );

  it.each(cases.filter((entry) => entry.shareOfStarts < 0.5 && entry.labels))(
    'counts the parameters of $data, k = $k, whose best fit few starts find',
    (entry) => {
      const rows = rowsOf(entry);
      const fit = gaussianMixture(rows, { k: entry.k });
      expect(fit.parameters).toBe(entry.parameters);
      expectClose(fit.bic, entry.parameters * Math.log(rows.length) - 2 * fit.logLikelihood);
      expectClose(fit.logLikelihood, sum(plainDensities(fit, rows).map((row) => Math.log(sum(row)))), 1e-6);
    },
  );

  it.each(cases.filter((entry) => !entry.labels))('refuses $data, k = $k, which has no fit', (entry) => {
    expect(() => gaussianMixture(rowsOf(entry), { k: entry.k })).toThrow(ImpossibleKError);
  });

  it.each(reference('mixtures').cases)('matches scikit-learn on $data, k = $k, $covariance', (entry) => {
    const { k, covariance } = entry;
    const fit = gaussianMixture(rowsOf(entry), { k, covariance, tolerance: 1e-13 });
    expect(fit.parameters).toBe(entry.parameters);
    expectClose([fit.logLikelihood, fit.bic], [entry.logLikelihood, entry.bic]);
    expectClose(fit.icl, entry.icl, 1e-6);
    expectNear(
      [fit.weights, fit.means, matricesOf(fit)],
      [entry.weights, entry.means, entry.covariances],
      1e-5,
    );
    expectNear(fit.probabilities[entry.leastSureRow], entry.leastSure, 1e-4);
  });
});

describe.each(types)('%s covariance', (covariance) => {
  it('reports the likelihood and probabilities of the components it reports', () => {
    const sizes = { rows: fc.integer({ min: 150, max: 600 }), columns: fc.integer({ min: 1, max: 7 }) };
    const shapes = fc.record({ ...sizes, k: fc.integer({ min: 1, max: 4 }), seed: fc.nat() });
    const holds = (shape) => {
      const { data } = blobs({ ...shape, separation: 2 });
      const fit = gaussianMixture(data, { k: shape.k, covariance, nStart: 2 });
      const densities = plainDensities(fit, data);
      expectClose(fit.logLikelihood, sum(densities.map((row) => Math.log(sum(row)))), 1e-12);
      const errors = densities.flatMap((row, i) => row.map((x, c) => x / sum(row) - fit.probabilities[i][c]));
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-11);
      expect([...fit.labels]).toEqual(fit.probabilities.map((row) => row.indexOf(Math.max(...row))));
      expect(fit.predict(data)).toEqual(fit.labels);
    };
    fc.assert(fc.property(shapes, holds), { seed: 1, numRuns: 8 });
  });

  it('does not depend on shifts or units', () => {
    const whole = iris.map((row) => row.map((x) => Math.round(10 * x)));
    const fitOf = (move) => {
      const rows = whole.map((row) => row.map(move));
      const fit = gaussianMixture(rows, { k: 3, covariance });
      expect(fit.predict(rows)).toEqual(fit.labels);
      return fit;
    };
    const [plain, shifted, tiny] = [(x) => x, (x) => x + 1.7e12, (x) => x * 1e-9].map(fitOf);
    expect([shifted.labels, tiny.labels]).toEqual([plain.labels, plain.labels]);
    expectClose(shifted.logLikelihood, plain.logLikelihood);
    expectClose(tiny.logLikelihood + 600 * Math.log(1e-9), plain.logLikelihood);
  });

  it('leaves a constant column out of the likelihood', () => {
    const plain = gaussianMixture(iris, { k: 3, covariance });
    const fit = gaussianMixture(
      iris.map((row) => [0.1, ...row]),
      { k: 3, covariance },
    );
    expect(fit).toMatchObject({ labels: plain.labels, redundantColumns: [0], degenerate: false });
    expectClose(fit.bic, plain.bic);
    expectClose(
      fit.means,
      plain.means.map((mean) => [0.1, ...mean]),
      1e-6,
    );
    expectClose(
      fit.variances,
      plain.variances.map((row) => [0, ...row]),
      1e-6,
    );
  });

  it('counts whole weights as repeated rows', () => {
    const { data } = blobs({ rows: 120, separation: 4 });
    const weights = data.map((_, i) => (i < 3 ? 1 : i % 4));
    const options = { k: 3, covariance, tolerance: 1e-13 };
    const weighted = gaussianMixture(data, { ...options, weights });
    const repeated = gaussianMixture(
      data.flatMap((row, i) => Array(weights[i]).fill(row)),
      options,
    );
    for (const part of ['bic', 'icl', 'weights', 'means', 'variances'])
      expectClose(weighted[part], repeated[part], 1e-5);
    expect(weighted.labels).toEqual(repeated.predict(data));
  });

  it('separates rows that are only copies of k points, and says that the fit is degenerate', () => {
    const corners = [
      [0, 0],
      [5, 1],
      [2, 7],
    ];
    const rows = Array.from({ length: 30 }, (_, i) => corners[i % 3]);
    const fit = gaussianMixture(rows, { k: 3, covariance });
    expect([...fit.labels]).toEqual(rows.map((_, i) => i % 3));
    expect(fit.degenerate).toBe(true);
    expect(Number.isFinite(fit.logLikelihood)).toBe(true);
    expectClose(fit.means, corners);
    expect(() => gaussianMixture(rows, { k: 4, covariance })).toThrow(ImpossibleKError);
  });

  it('finds tight clusters that lie far apart, without calling them degenerate', () => {
    const { data, labels } = blobs({ separation: 1e7 });
    const fit = gaussianMixture(data, { k: 3, covariance });
    expect(fit).toMatchObject({ labels, degenerate: false });
    for (const variance of fit.variances.flat()) expect(Math.abs(Math.log(variance))).toBeLessThan(1);
  });

  it('gives finite numbers or an InputError for columns of codes, constants and multiples', () => {
    const holds = (seed, rows, kinds, k) => {
      const random = createRandom(seed);
      const data = Array.from({ length: rows }, () => {
        const first = random.normal();
        return kinds.map((kind) => [first, 2 * first + 1, random.integer(2), random.integer(5), 3][kind]);
      });
      try {
        expect(JSON.stringify(gaussianMixture(data, { k, covariance }))).not.toContain('null');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    };
    const kinds = fc.array(fc.nat(4), { minLength: 1, maxLength: 5 });
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 60 }),
      kinds,
      fc.integer({ min: 1, max: 5 }),
      holds,
    );
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('is not blinded by one wild value', () => {
    const { data, labels } = blobs();
    expect([...gaussianMixture([...data, [1e9, 0]], { k: 4, covariance }).labels]).toEqual([...labels, 3]);
  });
});

describe('data on which k-means starts fail', () => {
  const fault = (name) => ({
    rows: rowsOf({ data: `../../faults/${name}.csv` }),
    groups: JSON.parse(readFileSync(fixturePath(`faults/${name}.groups.json`), 'utf8')),
  });
  const bestK = (rows) => {
    const bics = [1, 2, 3, 4, 5].map((k) => gaussianMixture(rows, { k }).bic);
    return bics.indexOf(Math.min(...bics)) + 1;
  };

  it.each([1, 2, 3])("reaches mclust's likelihood on long parallel bands, with seed %i", (seed) => {
    const { rows } = fault('gmm-parallel-bands');
    expect(gaussianMixture(rows, { k: 3, seed }).logLikelihood).toBeCloseTo(-3021.2, 1);
  });

  it.each(['full', 'diagonal'])('shares a rare flag among %s components', (covariance) => {
    const { rows, groups } = fault('gmm-rare-flag');
    const fit = gaussianMixture(rows, { k: 3, covariance });
    expect(fit).toMatchObject({ k: 3, degenerate: false, sharedColumns: [2] });
    expect(new Set(groups.map((group, i) => `${group} ${fit.labels[i]}`)).size).toBe(3);
    expectClose(fit.logLikelihood, sum(plainDensities(fit, rows).map((row) => Math.log(sum(row)))));
    const unflagged = gaussianMixture(
      rows.map((row) => row.slice(0, 2)),
      { k: 3, covariance },
    );
    expect(fit.parameters).toBe(unflagged.parameters + 2);
  });

  it.each(['gmm-parallel-bands', 'gmm-rare-flag'])('has its least BIC at k = 3 on %s', (name) => {
    expect(bestK(fault(name).rows)).toBe(3);
  });
});

describe('gaussianMixture', () => {
  it.each(['full', 'tied'] as const)(
    'fits %s covariances around a collinear column, and describes it too',
    (covariance) => {
      const extend = ([a, b, c, d]) => [a, b, a - 2 * b + 7, c, d];
      const options = { k: 3, covariance, tolerance: 1e-13 };
      const plain = gaussianMixture(iris, options);
      const fit = gaussianMixture(iris.map(extend), options);
      expect(fit).toMatchObject({ labels: plain.labels, redundantColumns: [2], degenerate: false });
      expectClose(fit.bic, plain.bic);
      expectClose(fit.means, plain.means.map(extend), 1e-5);
      const variances = matricesOf(plain).map(([a, b]) => a[0] - 4 * a[1] + 4 * b[1]);
      expectClose(
        fit.variances.map((row) => row[2]),
        variances,
        1e-5,
      );
    },
  );

  it('says what would work when columns outnumber rows', () => {
    const { data, labels } = blobs({ rows: 30, columns: 100 });
    expect(() => gaussianMixture(data, { k: 3 })).toThrow(/needs at least 303 rows.*has 30.*'diagonal'/);
    expect(gaussianMixture(data, { k: 3, covariance: 'diagonal' }).labels).toEqual(labels);
  });

  it('refuses rows that are all equal', () => {
    expect(() => gaussianMixture(Array(9).fill([1, 2]), { k: 1 })).toThrow(/all rows are equal/);
  });

  it('refuses probabilities that would not fit in memory', () => {
    const data = new Float64Array(500_000).map((_, i) => i);
    expect(() => gaussianMixture({ data, rows: data.length, columns: 1 }, { k: 1000 })).toThrow(
      TooLargeError,
    );
  });

  it('takes weights that are shares', () => {
    const fit = gaussianMixture(iris, { k: 3, weights: iris.map(() => 1 / 150) });
    expect(fit).toMatchObject({ labels: gaussianMixture(iris, { k: 3 }).labels, degenerate: false });
  });

  it('stops at maxIterations and says so', () => {
    expect(gaussianMixture(iris, { k: 3, maxIterations: 3 })).toMatchObject({
      iterations: 3,
      converged: false,
    });
  });

  it('assigns rows after a trip through JSON, however far away they are', () => {
    const fit = gaussianMixture(iris, { k: 3 });
    const saved = { ...JSON.parse(JSON.stringify(fit)), labels: fit.labels };
    const revived = clusteringReviver(gaussianMixture, toPoints(iris))(saved);
    expect(revived.predict(iris)).toEqual(fit.labels);
    expect([0, 1, 2]).toContain(revived.predict([[1e119, -1e119, 0, 0]])[0]);
  });
});
