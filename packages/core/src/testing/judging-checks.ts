import { InputError, NotDefinedError } from '../errors';
import { takeRows } from '../input/input';
import { NOISE } from '../input/labels';
import { type IntrinsicMetric, partitionFor } from '../plugins/intrinsic-metric';
import type { VotingMetric } from '../plugins/metric';
import { createPartitions } from '../plugins/partition';
import type { Curve } from '../sweep/score';
import { type Check, ensure, onInput } from './check';
import { ensureInRange, SCORED, soundCurve } from './curves';
import { declarationCheck, optionVariants } from './declaration';
import { firstDifference, isClose } from './inspect';
import { edgeScenes, fractionalWeights, type Scene, shapeless, threeGroups, wholeWeights } from './samples';

const refits = (metric: VotingMetric) => metric.kind === 'sweep' && metric.refit !== undefined;
const configured = (metric: VotingMetric, options: object) => metric.with({ ...options });

function ensureAlike(a: Pick<Curve, 'values'>, b: Pick<Curve, 'values'>, advice: string): void {
  for (const [i, value] of a.values.entries()) {
    ensure(
      isClose(value, b.values[i]),
      `At k = ${SCORED[i]} it gave ${value}, then ${b.values[i]}. ${advice}`,
    );
  }
}

/** What every metric that judges data promises, checked over a sweep. */
export const judgingChecks: readonly Check<VotingMetric>[] = [
  declarationCheck,
  {
    name: 'gives values within its range',
    async run(metric) {
      const curves = [
        await soundCurve(metric, threeGroups()),
        await soundCurve(metric, { points: shapeless() }),
      ];
      ensure(
        curves.some(({ values }) => values.some((value) => value !== null)),
        `It has no value on ordinary data (${curves[0].reasons?.[0] ?? 'no reason given'}). Mend the formula.`,
      );
    },
  },
  {
    name: 'gives the same values every time',
    async run(metric) {
      const first = await soundCurve(metric, { points: shapeless() });
      await soundCurve(metric, threeGroups());
      const difference = firstDifference(first, await soundCurve(metric, { points: shapeless() }), 'curve');
      ensure(!difference, `${difference}. Seed any random numbers, and keep nothing between calls.`);
    },
  },
  {
    name: 'leaves its input untouched',
    async run(metric) {
      const { points } = threeGroups();
      const input = { points, weights: metric.weights ? wholeWeights(points.rows).weights : undefined };
      const before = structuredClone(input);
      await soundCurve(metric, input);
      const difference = firstDifference(before, input, 'input');
      ensure(!difference, `${difference}. The data is the caller's own: change a copy.`);
    },
  },
  {
    name: 'works with each choice of its options',
    applies: (metric) => optionVariants(metric).length > 0,
    async run(metric) {
      for (const [name, options] of optionVariants(metric)) {
        await onInput(
          name,
          () => soundCurve(configured(metric, options), threeGroups()),
          NotDefinedError,
          InputError,
        );
      }
    },
  },
  {
    name: 'answers or abstains at the edges',
    async run(metric) {
      for (const [name, scene] of edgeScenes().filter(([, { points }]) => points.rows > 1)) {
        await onInput(name, () => soundCurve(metric, scene), NotDefinedError);
      }
    },
  },
  {
    name: 'treats whole weights as repeated rows',
    applies: ({ weights }) => weights === true,
    async run(metric) {
      const { points } = threeGroups();
      const { weights, copies } = wholeWeights(points.rows);
      const weighted = await soundCurve(metric, { points, weights });
      const fractional = { points, weights: fractionalWeights(points.rows) };
      await onInput('fractional and zero weights', () => soundCurve(metric, fractional), NotDefinedError);
      // A metric that resamples can agree only in distribution.
      if (refits(metric)) return;
      const repeated = await soundCurve(metric, { points: takeRows(points, copies) });
      ensureAlike(weighted, repeated, 'Count each row as many times as its weight, or remove weights: true.');
    },
  },
  {
    name: 'gives the same values from a dissimilarity',
    applies: ({ distances }) => distances === 'any',
    async run(metric) {
      ensureAlike(
        await soundCurve(metric, threeGroups()),
        await soundCurve(metric, threeGroups(), { dissimilar: true }),
        "Measure with core-linalg's pairSums or withDistances, or remove distances: 'any'.",
      );
    },
  },
  {
    name: 'declares the neighbouring k that it reads',
    applies: (metric) => metric.kind === 'sweep' && !refits(metric),
    async run(metric) {
      const steps = [0, ...((metric.kind === 'sweep' && metric.neighbours) || [])];
      const fitted = [...new Set(SCORED.flatMap((k) => steps.map((step) => k + step)))].filter((k) => k > 0);
      ensureAlike(
        await soundCurve(metric, threeGroups()),
        await soundCurve(metric, threeGroups(), { fitted: fitted.sort((a, b) => a - b) }),
        'List in neighbours each step from k that compute looks at, such as [-1, 1].',
      );
    },
  },
];

/** The value for clusters numbered as in `labels`, which a direct call would renumber. */
function valueAsNumbered(metric: IntrinsicMetric, { points, labels }: Scene, names: string[]): number {
  const measured = { points, distance: 'euclidean', weights: undefined } as const;
  const settings = { noise: 'exclude', sampleSize: undefined, seed: 1 } as const;
  return metric.compute(
    createPartitions(measured, [{ labels, k: names.length, names }], settings)[0](),
    metric.resolve(),
  );
}

/** What a score of one partition promises besides. */
export const partitionChecks: readonly Check<IntrinsicMetric>[] = [
  {
    name: 'ignores how clusters are named and numbered',
    async run(metric) {
      const { points, labels } = threeGroups();
      const renumbered = (shift: number) => ({ points, labels: labels.map((label) => (label + shift) % 3) });
      const compare = () => {
        const [first, ...others] = ['abc', 'zyx', '120'].map((names, shift) =>
          valueAsNumbered(metric, renumbered(shift), [...names]),
        );
        const other = others.find((value) => !isClose(first, value));
        ensure(other === undefined, `It gave ${first}, then ${other}. Treat every cluster alike.`);
      };
      await onInput('renamed clusters', compare, NotDefinedError);
    },
  },
  {
    name: 'leaves the shared partition untouched',
    async run(metric) {
      // The smallest cluster comes second, so that sorting the sizes either way shows.
      const { points, labels } = threeGroups();
      const partition = partitionFor(metric, points, labels.with(1, 2).with(2, 1));
      const shared = () => structuredClone({ labels: partition.labels, sizes: partition.sizes });
      const before = shared();
      await onInput('three groups', () => metric.compute(partition, metric.resolve()), NotDefinedError);
      const difference = firstDifference(before, shared(), 'partition');
      ensure(!difference, `${difference}. Other metrics read the same partition: sort or change a copy.`);
    },
  },
  {
    name: 'answers or abstains on unusual labels',
    async run(metric) {
      const { points, labels } = threeGroups({ rows: 24 });
      const scenes: [string, Scene][] = [
        ['one cluster', { points, labels: labels.map(() => 0) }],
        ['every row its own cluster', { points, labels: labels.map((_, row) => row) }],
        ['a cluster of one row', { points, labels: labels.with(0, 3) }],
        ['noise', { points, labels: labels.with(0, NOISE).with(4, NOISE) }],
        ['labels that cut across the groups', { points, labels: labels.map((_, row) => row % 5) }],
        ...edgeScenes(),
      ];
      for (const [name, scene] of scenes) {
        await onInput(name, () => ensureInRange(metric, metric(scene.points, scene.labels)), NotDefinedError);
      }
    },
  },
];
