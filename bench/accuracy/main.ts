// npm run accuracy -- [BATTERY] [--real FOLDER] [--seed N] [--only SUITE,SUITE]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { adjustedRand, analyze, type Confidence } from 'clusterlens';
import { awkwardCases, manyGroupCases } from './awkward';
import { batteryCases, resampledCases } from './battery';
import type { Case } from './case';
import { oneGroupCases } from './one-group';
import { REAL_KINDS, realCases, realSubsets } from './real';
import { separatedCases } from './separated';
import { shapeCases } from './shapes';
import { topicCases } from './topics';

/** An answer counts as right from this adjusted Rand index. On one group, only k = 1 reaches it. */
const RIGHT = 0.8;

interface Outcome {
  k: number;
  score: number;
  confidence: Confidence;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { real: { type: 'string' }, seed: { type: 'string', default: '1' }, only: { type: 'string' } },
});
const [battery] = positionals;
const { real } = values;
const seed = Number(values.seed);

const mean = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0) / numbers.length;
const rate = (outcomes: Outcome[], test: (outcome: Outcome) => boolean) => {
  const count = outcomes.filter(test).length;
  return `${count} of ${outcomes.length} (${Math.round((100 * count) / Math.max(1, outcomes.length))}%)`;
};
const meanScore = (outcomes: Outcome[]) => `mean ARI ${mean(outcomes.map(({ score }) => score)).toFixed(3)}`;

async function run({ name, data, truth, otherTruth, options }: Case, showsAll: boolean): Promise<Outcome> {
  const start = performance.now();
  const { k, labels, confidence, algorithmTitle, levels } = await analyze(data, options);
  const seconds = (performance.now() - start) / 1000;
  const isScored = (_: number, row: number) => truth[row] >= 0;
  // A row that was left unassigned counts against the answer, as one of a cluster of such rows.
  const found = labels.filter(isScored).map((label) => (label < 0 ? k : label));
  const score = Math.max(
    ...[truth, otherTruth ?? truth].map((classes) => adjustedRand(classes.filter(isScored), found)),
  );
  if (showsAll || score < RIGHT) {
    const cells = [name.padEnd(36), score.toFixed(3).padStart(6), `k = ${k}`.padEnd(7), confidence.padEnd(8)];
    const more = [`${seconds.toFixed(1)} s`, `levels ${levels.map((level) => level.k)}`.padEnd(20)];
    console.log(`  ${[...cells, ...more].join('  ')}  ${k > 1 ? algorithmTitle : ''}`.trimEnd());
  }
  return { k, score, confidence };
}

interface Suite {
  name: string;
  cases: Iterable<Case> | AsyncIterable<Case>;
  showsAll?: boolean;
  /** Its cases repeat those of another suite. */
  isSubset?: boolean;
  /** It runs only if `--only` names it. */
  isOptional?: boolean;
  sum?(outcomes: Outcome[]): string;
}

const isRight = ({ score }: Outcome) => score >= RIGHT;

const everySuite: Suite[] = [
  ...(real ? REAL_KINDS : []).flatMap((kind) => [
    { name: kind, cases: realCases(join(`${real}`, kind)), showsAll: true },
    { name: `${kind}-subsets`, cases: realSubsets(join(`${real}`, kind), seed), isSubset: true },
  ]),
  ...(battery
    ? [
        { name: 'battery', cases: batteryCases(battery), showsAll: true },
        { name: 'resampled', cases: resampledCases(battery, seed), isSubset: true },
      ]
    : []),
  { name: 'shapes', cases: shapeCases(seed), showsAll: true },
  {
    name: 'one-group',
    cases: oneGroupCases(seed),
    sum: (all) => `k = 1 on ${rate(all, ({ k }) => k === 1)}`,
  },
  {
    name: 'separated',
    cases: separatedCases(seed),
    sum: (all) => `k > 1 on ${rate(all, ({ k }) => k > 1)}, ${meanScore(all)}`,
  },
  { name: 'awkward', cases: awkwardCases(seed), sum: (all) => `right on ${rate(all, isRight)}` },
  { name: 'topics', cases: topicCases(100_000, seed), showsAll: true },
  { name: 'million', cases: topicCases(1_000_000, seed), showsAll: true, isSubset: true, isOptional: true },
  { name: 'many', cases: manyGroupCases(seed), showsAll: true },
];
const suites = everySuite.filter(
  ({ name, isOptional }) => values.only?.split(',').includes(name) ?? !isOptional,
);

const everything: Outcome[] = [];
for (const { name, cases, showsAll = false, isSubset, sum = meanScore } of suites) {
  console.log(showsAll ? name : `${name}: the wrong answers`);
  const outcomes: Outcome[] = [];
  for await (const each of cases) outcomes.push(await run(each, showsAll));
  console.log(`${name}: ${sum(outcomes)}\n`);
  if (!isSubset) everything.push(...outcomes);
}

console.log(`Right answers (ARI of ${RIGHT} or more) by stated confidence`);
for (const level of ['high', 'moderate', 'low']) {
  const stated = everything.filter(({ confidence }) => confidence === level);
  const right = (isOne: boolean) =>
    rate(
      stated.filter(({ k }) => (k === 1) === isOne),
      isRight,
    );
  console.log(`  ${level.padEnd(8)}  clusters: ${right(false).padEnd(18)}  no clusters: ${right(true)}`);
}
