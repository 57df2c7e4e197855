import { InputError } from '../errors';
import { cellsOf, type Input, takeRows, toInput, toSparse } from '../input/input';
import { type MixedTable, toColumns } from '../input/mixed-table';
import { type Data, toRows } from '../input/points';
import { createRegistry, isPlugin } from '../plugins/registry';
import type { Transform } from '../plugins/transform';
import { reviveTransforms } from '../plugins/transform-chain';
import type { Table } from '../tables/table';
import { type Check, ensure, firstAccepted, onInput } from './check';
import { declarationCheck, optionVariants } from './declaration';
import { firstDifference, isClose } from './inspect';
import { edgeScenes, threeGroups } from './samples';

const TEXTS = ['red apples taste sweet', 'green apples taste sour', 'red trains run late'];

function samplesFor({ takes }: Transform): (Data | MixedTable)[] {
  const numbers = [4, 2].map((columns) => threeGroups({ columns }).points);
  if (takes !== 'table') return numbers;
  const { points, labels } = threeGroups();
  const texts = Array.from(labels, (group) => TEXTS[group]);
  return [toRows(points).map(([x, y], row) => ({ x, y, text: texts[row] })), texts, ...numbers];
}

function oneRowOf(sample: Input | Table, row: number): Data | MixedTable {
  if (typeof sample.columns === 'number') return takeRows(sample as Input, [row]);
  return {
    columns: sample.columns.map((column) => ({ ...column, values: column.values.slice(row, row + 1) })),
  };
}

function isSameRows(a: Input, b: Input): boolean {
  const [first, second] = [cellsOf(a).data, cellsOf(b).data];
  return (
    first.length === second.length &&
    first.every((value, at) => Object.is(value, second[at]) || isClose(value, second[at]))
  );
}

/** What every transform promises, then what it promises by a declaration. They run on `data`, if that is given. */
export function transformChecks(data?: Data | MixedTable): Check<Transform>[] {
  function sampleFor(transform: Transform): Input | Table {
    const sample = structuredClone(
      firstAccepted(data ? [data] : samplesFor(transform), (given) => transform(given)),
    );
    return transform.takes === 'table' ? toColumns(sample) : toInput(sample as Data);
  }
  return [
    declarationCheck,
    {
      name: 'gives the same result for the same seed',
      run(transform) {
        const [first, second] = [0, 1].map(() => transform(sampleFor(transform), { seed: 7 }));
        const difference = firstDifference(
          [first.points, first.state],
          [second.points, second.state],
          'result',
        );
        ensure(
          !difference,
          `${difference}. Draw from the random in fit's third argument, and keep nothing between calls.`,
        );
      },
    },
    {
      name: 'leaves its input untouched',
      run(transform) {
        const sample = sampleFor(transform);
        const { apply, state } = transform(sample);
        const learnt = structuredClone(state);
        apply(sample);
        const difference = firstDifference(sampleFor(transform), sample, 'input');
        ensure(!difference, `${difference}. The data is the caller's own: change a copy.`);
        if ('data' in sample) sample.data.fill(0);
        ensure(
          !firstDifference(learnt, state, ''),
          'The state changes after the fit. Copy rows with slice, and change nothing in apply.',
        );
      },
    },
    {
      name: 'transforms each row from its state alone',
      run(transform) {
        const sample = sampleFor(transform);
        const { apply, points } = transform(sample);
        const together = apply(sample);
        ensure(
          together.columns === points.columns,
          `The fitted rows get ${points.columns} columns, and new rows ${together.columns}.`,
        );
        for (let row = 0; row < sample.rows; row++) {
          ensure(
            isSameRows(takeRows(together, [row]), apply(oneRowOf(sample, row))),
            'apply treats a row differently on its own. Learn in fit whatever depends on other rows.',
          );
        }
      },
    },
    {
      name: 'does the same when it is saved',
      run(transform) {
        const sample = sampleFor(transform);
        const { apply, save } = transform(sample);
        const [expected, json] = [apply(sample), JSON.stringify([save()])];
        const registry = createRegistry([
          transform,
          ...Object.values(transform.resolve()).flat().filter(isPlugin),
        ]);
        ensure(
          !firstDifference(expected, reviveTransforms(JSON.parse(json), registry).apply(sample), ''),
          'A saved copy transforms differently. Return from fit all that apply needs, as plain data.',
        );
      },
    },
    {
      name: 'works with each choice of its options',
      applies: (transform) => optionVariants(transform).length > 0,
      async run(transform) {
        const sample = sampleFor(transform);
        for (const [name, options] of optionVariants(transform))
          await onInput(name, () => transform(sample, options), InputError);
      },
    },
    {
      name: 'answers or refuses at the edges',
      async run(transform) {
        for (const [name, { points }] of edgeScenes()) {
          const beyond = {
            ...points,
            data: points.data.map((value, at) => (at % 3 ? 1000 * value : -value)),
          };
          await onInput(name, () => transform(points).apply(beyond), InputError);
        }
      },
    },
    {
      name: 'takes sparse rows',
      applies: ({ sparse }) => sparse,
      run(transform) {
        const sparse = toSparse(sampleFor(transform) as Data);
        transform(sparse).apply(sparse);
      },
    },
  ];
}
