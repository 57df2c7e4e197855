import { InputError } from '../errors';
import { takeRows } from '../input/input';
import { type Data, type Points, rowViews, toCoordinates } from '../input/points';
import type { DistancePlugin, EuclideanForm, PairMeasure } from '../plugins/distance';
import { type Check, ensure, firstAccepted, onInput } from './check';
import { declarationCheck, optionVariants } from './declaration';
import { firstDifference, isClose } from './inspect';
import { edgeScenes, straightLine, threeGroups } from './samples';

const mapped = (points: Points, map: (value: number, at: number) => number): Points => ({
  ...points,
  data: points.data.map(map),
});

/** Measurements, with some zeros so that a distance between sets has something to tell apart. */
const samples = () =>
  [5, 2, 3, 4, 1].map((columns) =>
    mapped(threeGroups({ rows: 9, columns }).points, (value, at) => (at % 7 === 3 ? 0 : value)),
  );

/** Every distance from a row of `a` to a row of `b`, by `between`. Each must be a number from 0. */
function matrixOf({ definition, resolve }: DistancePlugin, a: Points, b = a): number[][] {
  const matrix = rowViews(a).map((row) =>
    rowViews(b).map((other) => definition.between(row, other, resolve())),
  );
  for (const value of matrix.flat()) {
    ensure(
      Number.isFinite(value) && value > -1e-12,
      `It gave ${value}. Return a finite number from 0, or throw InputError.`,
    );
  }
  return matrix;
}

function ensureSame(matrix: number[][], measure: PairMeasure, advice: string): void {
  for (const [i, row] of matrix.entries()) {
    for (const [j, value] of row.entries())
      ensure(
        isClose(value, measure(i, j)),
        `Rows ${i + 1} and ${j + 1} are ${value} apart, and then ${measure(i, j)}. ${advice}`,
      );
  }
}

/** What every distance promises, then what it promises by a declaration. They run on `data`, if that is given. */
export function distanceChecks(data?: Data): Check<DistancePlugin>[] {
  const sampleFor = (distance: DistancePlugin) =>
    firstAccepted(data ? [toCoordinates(data, 'checkDistance')] : samples(), (points) =>
      matrixOf(distance, points),
    );
  return [
    declarationCheck,
    {
      name: 'is symmetric, and 0 from a row to itself',
      run(distance) {
        const matrix = matrixOf(distance, sampleFor(distance));
        ensureSame(
          matrix,
          (i, j) => matrix[j][i],
          'Only one order of each pair is measured, so both must agree.',
        );
        ensure(
          matrix.every((row, i) => row[i] < 1e-7),
          'A row is apart from itself. Return a distance, not a similarity.',
        );
      },
    },
    {
      name: 'leaves its input untouched, and gives the same value every time',
      run(distance) {
        const points = sampleFor(distance);
        const copy = structuredClone(points);
        const first = matrixOf(distance, copy);
        const difference =
          firstDifference(points, copy, 'input') ??
          firstDifference(first, matrixOf(distance, copy), 'result');
        ensure(!difference, `${difference}. Change neither row, and keep nothing between calls.`);
      },
    },
    {
      name: 'works with each choice of its options',
      applies: (distance) => optionVariants(distance).length > 0,
      async run(distance) {
        for (const [name, options] of optionVariants(distance))
          await onInput(name, () => matrixOf(distance.with(options), sampleFor(distance)), InputError);
      },
    },
    {
      name: 'answers or refuses at the edges',
      async run(distance) {
        const scenes = edgeScenes().map(([name, { points }]): [string, Points] => [
          name,
          takeRows(points, [0, points.rows - 1]),
        ]);
        const sample = sampleFor(distance);
        scenes.push(['a row of zeros', mapped(sample, (value, at) => (at < sample.columns ? 0 : value))]);
        for (const [name, points] of scenes)
          await onInput(name, () => matrixOf(distance, points), InputError);
      },
    },
    {
      name: 'measures sets of rows as it measures each pair',
      applies: ({ definition }) => !!definition.pairs,
      run(distance) {
        const points = sampleFor(distance);
        for (const others of [points, takeRows(points, [points.rows - 1, 0])]) {
          const measure = distance.definition.pairs?.(points, others, distance.resolve()) as PairMeasure;
          ensureSame(matrixOf(distance, points, others), measure, 'pairs must agree with between.');
        }
      },
    },
    {
      name: 'follows from its Euclidean form',
      applies: ({ euclideanForm }) => !!euclideanForm,
      run(distance) {
        const [points, form] = [sampleFor(distance), distance.euclideanForm as EuclideanForm];
        const together = rowViews(form.rows(points));
        const measure = (i: number, j: number) =>
          form.distance(straightLine(together[i], form.rows(takeRows(points, [j])).data));
        ensureSame(
          matrixOf(distance, points),
          measure,
          'euclideanForm must agree with between, and place each row on its own.',
        );
      },
    },
    {
      name: 'takes centred columns',
      applies: ({ scalable }) => scalable,
      async run(distance) {
        const points = sampleFor(distance);
        const centred = mapped(points, (value, at) => value - points.data[at % points.columns] + 0.5);
        await onInput('values below 0, as scaling gives', () => matrixOf(distance, centred));
      },
    },
    {
      name: 'depends only on directions',
      applies: ({ angular }) => angular,
      run(distance) {
        const points = sampleFor(distance);
        const stretched = matrixOf(
          distance,
          mapped(points, (value, at) => value * (1 + Math.floor(at / points.columns))),
        );
        ensureSame(
          matrixOf(distance, points),
          (i, j) => stretched[i][j],
          'Lengthening a row changes it, so remove angular: true.',
        );
      },
    },
  ];
}
