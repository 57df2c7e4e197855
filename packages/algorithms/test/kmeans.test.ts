import { kmeans, miniBatchKmeans } from '@clusterlens/algorithms';
import { createRandom, encodeLabels, InputError } from '@clusterlens/core';
import fc from 'fast-check';
import { Matrix } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { blobs, casesOf, euclidean, expectClose, pitfall, rowsOf, tutorial } from '#fixtures';

const iris = rowsOf({ data: 'iris.csv' });
const meanOf = (rows) => rows[0].map((_, j) => rows.reduce((sum, row) => sum + row[j], 0) / rows.length);
const unit = (row) => row.map((x) => x / Math.hypot(...row));

/** Lloyd's algorithm as in a textbook. Gives null if a cluster runs empty. */
function plainLloyd(data, start, project = (center) => center) {
  let [centers, labels] = [start, []];
  for (;;) {
    const next = data.map((row) => {
      const distances = centers.map((center) => euclidean(row, center));
      return distances.indexOf(Math.min(...distances));
    });
    if (new Set(next).size < start.length) return null;
    if (next.every((label, i) => label === labels[i])) return encodeLabels(labels).labels;
    labels = next;
    centers = centers.map((_, c) => project(meanOf(data.filter((_, i) => labels[i] === c))));
  }
}

describe('kmeans from given centres', () => {
  it.each(casesOf('lloyd'))("is R's Lloyd on $data with k = $k", (expected) => {
    const fit = kmeans(rowsOf(expected), { init: expected.initialCenters });
    expect([...fit.labels]).toEqual(expected.labels);
    expectClose([fit.centers, fit.wcss, fit.iterations], [expected.centers, expected.wcss, expected.updates]);
  });

  it('is plain Lloyd for any shape, even where float32 cannot tell the centres apart', () => {
    const shape = {
      rows: fc.integer({ min: 40, max: 300 }),
      columns: fc.oneof(fc.integer({ min: 1, max: 21 }), fc.integer({ min: 128, max: 145 })),
      seed: fc.nat(),
    };
    const problem = fc.record({ ...shape, separation: fc.constantFrom(0, 2, 1e3, 1e7) });
    const check = (options, k) => {
      const { data } = blobs(options);
      const expected = plainLloyd(data, data.slice(0, k));
      fc.pre(expected !== null);
      expect(kmeans(data, { init: data.slice(0, k) }).labels).toEqual(expected);
    };
    fc.assert(fc.property(problem, fc.integer({ min: 1, max: 19 }), check), { seed: 1, numRuns: 60 });
  });

  it('is plain spherical k-means under cosine', () => {
    const { data } = blobs({ rows: 200, columns: 7, separation: 1 });
    const fit = kmeans(data, { init: data.slice(0, 5), distance: 'cosine' });
    expect(fit.labels).toEqual(plainLloyd(data.map(unit), data.slice(0, 5).map(unit), unit));
    expectClose(
      fit.centers.map((center) => Math.hypot(...center)),
      [1, 1, 1, 1, 1],
    );
    expect(fit.predict(data.map((row, i) => row.map((x) => x * (i + 1))))).toEqual(fit.labels);
  });

  it('moves an empty centre to the farthest row', () => {
    const { input, expected } = pitfall('empty-cluster');
    const fit = kmeans(input.X, { k: 3, init: input.init });
    expect([[...fit.labels], fit.centers, fit.wcss]).toEqual([
      expected.partition,
      expected.centres,
      expected.inertia,
    ]);
  });

  it('says when it ran out of iterations, and still gives each row its nearest centre', () => {
    const fit = kmeans(iris, { init: iris.slice(0, 3), maxIterations: 2 });
    expect([fit.iterations, fit.converged]).toEqual([2, false]);
    expect(fit.predict(iris)).toEqual(fit.labels);
  });

  it('counts whole weights as repeated rows, and a weight of 0 as no row', () => {
    const weights = iris.map((_, i) => i % 4);
    const init = [iris[1], iris[61], iris[121]];
    const weighted = kmeans(iris, { init, weights });
    const repeated = kmeans(
      iris.flatMap((row, i) => Array(weights[i]).fill(row)),
      { init },
    );
    for (const field of ['centers', 'sizes', 'withinSS', 'totalSS'])
      expectClose(weighted[field], repeated[field]);
    expect(weighted.labels).toEqual(repeated.predict(iris));
  });
});

describe('kmeans by default', () => {
  it.each(casesOf('kmeansBest'))('is within 1% of the best known on $data with k = $k', (expected) => {
    const data = rowsOf(expected);
    for (const seed of [undefined, 2, 3])
      expect(kmeans(data, { k: expected.k, seed }).wcss).toBeLessThan(1.01 * expected.wcss);
  });

  it('finds the optimum for iris and scaled mtcars', () => {
    expect([...kmeans(iris, { k: 3 }).labels]).toEqual(tutorial('irisRand').labels);
    const cars = tutorial('mtcarsKmeans');
    const fit = kmeans(rowsOf(cars), { k: 4 });
    expectClose([fit.wcss, fit.betweenSS / fit.totalSS], [cars.best.wcss, cars.best.betweenShare]);
  });

  it('finds each of many separate blobs', () => {
    const { data, labels } = blobs({ rows: 3000, columns: 4, k: 60, separation: 30 });
    expect(kmeans(data, { k: 60 }).labels).toEqual(labels);
  });

  it('gives the same partition after a shift or a change of units', () => {
    const whole = iris.map((row) => row.map((x) => Math.round(10 * x)));
    const { labels } = kmeans(whole, { k: 6 });
    for (const change of [(x) => x + 1.7e12, (x) => x * 1e-9, (x) => x * 1e100]) {
      expect(
        kmeans(
          whole.map((row) => row.map(change)),
          { k: 6 },
        ).labels,
      ).toEqual(labels);
    }
  });

  it('takes every form of data alike', () => {
    const data = [
      [0, 1],
      [1, 1],
      [8, 9],
      [9, 9],
    ];
    const flat = { data: Float32Array.from(data.flat()), rows: 4, columns: 2 };
    for (const form of [data, flat, new Matrix(data), data.map((row) => Int16Array.from(row))]) {
      expect(kmeans(form, { k: 2 }).centers).toEqual([
        [0.5, 1],
        [8.5, 9],
      ]);
    }
  });

  it('refuses more clusters than distinct rows, and finds as many as there are', () => {
    const { input, expected } = pitfall('k-above-distinct');
    expect(() => kmeans(input.X, { k: 3 })).toThrow(/only 2 distinct rows/);
    for (const init of ['kmeans++', 'random']) {
      const fit = kmeans(input.X2, { k: 3, init });
      expect([[...fit.labels], fit.wcss]).toEqual([expected.X2.partition, 0]);
    }
  });

  it('names the cell that is NaN', () => {
    const data = pitfall('nan-input').input.X.map((row) => row.map(Number));
    expect(() => kmeans(data, { k: 2 })).toThrow(InputError);
    expect(() => kmeans(data, { k: 2 })).toThrow(/row 2, column 2/);
  });

  it('gives k clusters whatever the duplicates', () => {
    const random = createRandom(5);
    for (let k = 1; k <= 9; k++) {
      const data = Array.from({ length: 200 }, () => [0.1 * random.integer(3), 0.7 * random.integer(3)]);
      for (const algorithm of [kmeans, kmeans.with({ init: 'random', nStart: 1 }), miniBatchKmeans]) {
        expect(algorithm(data, { k }).k).toBe(k);
      }
    }
  });
});

describe('kmeans on wide rows', () => {
  const asSingles = (data) => ({
    data: Float32Array.from(data.flat()),
    rows: data.length,
    columns: data[0].length,
  });
  const data = blobs({ rows: 300, columns: 131, k: 5, separation: 0.5 }).data.map((row) =>
    row.map(Math.fround),
  );

  it.each(['euclidean', 'cosine', 'correlation'])(
    'fits float32 rows as their float64 copy, under %s',
    (distance) => {
      const options = { k: 7, distance, weights: data.map((_, i) => 1 + (i % 3)) };
      const [single, double] = [kmeans(asSingles(data), options), kmeans(data, options)];
      expect(single.labels).toEqual(double.labels);
      expectClose(
        [single.centers, single.wcss, single.totalSS],
        [double.centers, double.wcss, double.totalSS],
      );
      expect(single.predict(asSingles(data))).toEqual(single.labels);
    },
  );

  it('names a float32 row that has no direction', () => {
    const rows = asSingles(data.with(4, Array(131).fill(0)));
    expect(() => kmeans(rows, { k: 2, distance: 'cosine' })).toThrow(/row 5 .*all zeros/);
  });

  it('gives a tie to the first centre', () => {
    const random = createRandom(2);
    const bits = Array.from({ length: 200 }, () => Array.from({ length: 128 }, () => random.integer(2)));
    expect(kmeans(bits, { init: bits.slice(0, 6) }).labels).toEqual(plainLloyd(bits, bits.slice(0, 6)));
  });

  it.each([
    ['much shorter than the rows', 0, 0.03, 1],
    ['as long as the rows', 0, 1, 1],
    ['close together, far from the origin', 1, 0.01, 0.01],
  ])('tells the nearer of two centres that are %s, however slight the lead', (_, offset, gap, spread) => {
    const random = createRandom(3);
    const draw = (deviation) => Array.from({ length: 512 }, () => deviation * random.normal());
    const [middle, half] = [draw(offset), draw(gap)];
    const at = (along, aside = draw(0)) => middle.map((x, j) => x + along * half[j] + aside[j]);
    const dot = (a, b) => a.reduce((sum, x, j) => sum + x * b[j], 0);
    // Three more centres hold the origin of the sketches in place.
    const centers = [at(-1), at(1), ...[0, 1, 2].map((j) => draw(0).with(j, 100))];
    const leads = Array.from({ length: 400 }, (_, i) => (i % 2 ? 1 : -1) * 10 ** (-1 - i / 50));
    const rows = leads.map((lead) => {
      const aside = draw(spread);
      return at(lead - dot(aside, half) / dot(half, half), aside);
    });
    const labels = kmeans(centers, { init: centers }).predict(rows);
    expect([...labels]).toEqual(leads.map((lead) => Number(lead > 0)));
  });

  it('is plain Lloyd beside a far outlier, and with too many centres to keep bounds for', () => {
    const far = data.with(
      0,
      data[0].map((x) => x * 1e25),
    );
    expect(kmeans(far, { init: far.slice(0, 6) }).labels).toEqual(plainLloyd(far, far.slice(0, 6)));
    const many = blobs({ rows: 1200, columns: 128 }).data;
    const fit = kmeans(many, { init: many.slice(0, 1100) });
    expect(fit.predict(many)).toEqual(fit.labels);
  });

  it('brings back a given centre that lies far from every row', () => {
    const fit = kmeans(data, { init: [data[0], data[1], data[2].map((x) => x * 1e60)] });
    expect([fit.k, fit.predict(data)]).toEqual([3, fit.labels]);
  });

  it('finds blobs that lie far from the others', () => {
    const { data: near, labels } = blobs({ rows: 400, columns: 128, k: 20, separation: 3 });
    const rows = near.map((row, i) => row.map((x) => x + (labels[i] % 2) * 1e5));
    expect(kmeans(rows, { k: 20, nStart: 2, refine: false }).labels).toEqual(labels);
  });

  it('finds clusters of one row, which a sample of many rows would miss', () => {
    const [rows, columns] = [30_000, 128];
    const random = createRandom(4);
    const values = new Float32Array(rows * columns).map(() => random.next());
    for (let row = 0; row < 12; row++) values[row * columns + row] = 1e4;
    const { sizes } = kmeans({ data: values, rows, columns }, { k: 13, nStart: 3, refine: false });
    expect(sizes).toEqual([...Array(12).fill(1), rows - 12]);
  });
});

describe('miniBatchKmeans', () => {
  it('comes within 1% of the sum of squares about the true centres', () => {
    const { data, labels } = blobs({ rows: 20_000, columns: 5, k: 6, separation: 4 });
    const centers = [0, 1, 2, 3, 4, 5].map((c) => meanOf(data.filter((_, i) => labels[i] === c)));
    const truth = data.reduce((sum, row, i) => sum + euclidean(row, centers[labels[i]]) ** 2, 0);
    const fit = miniBatchKmeans(data, { k: 6 });
    expect(fit.wcss).toBeLessThan(1.01 * truth);
    expect(fit.predict(data)).toEqual(fit.labels);
  });
});
