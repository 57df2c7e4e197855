import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, encodeLabels, readTable, type Table } from 'clusterlens';
import type { Case } from './case';

export const REAL_KINDS = ['tables', 'wide', 'embeddings', 'texts'];
const LABELS = '.labels.csv';
const KEPT_SHARE = 0.8;

/** The files of a folder, each with its classes in `NAME.labels.csv`. They are analysed with no options. */
export async function* realCases(folder: string): AsyncGenerator<Case & { data: Table }> {
  for (const file of readdirSync(folder).filter((name) => !name.endsWith(LABELS))) {
    const name = file.replace(/\.\w+$/, '');
    const { columns } = await readTable(join(folder, name + LABELS));
    const [truth, otherTruth] = columns.map(({ values }) => [
      ...encodeLabels(Array.from<unknown, string>(values, String)).labels,
    ]);
    yield { name, data: await readTable(join(folder, file)), truth, otherTruth };
  }
}

/** A random subset of each file's rows, which shows how much of a score was luck. */
export async function* realSubsets(folder: string, seed: number): AsyncGenerator<Case> {
  for await (const { name, data, truth, otherTruth } of realCases(folder)) {
    const rows = [
      ...createRandom(seed)
        .stream(name)
        .sample(data.rows, Math.round(KEPT_SHARE * data.rows)),
    ];
    const some = <Value>(values: ArrayLike<Value>) => rows.map((row) => values[row]);
    const columns = data.columns.map((column) =>
      column.kind === 'number'
        ? { ...column, values: Float64Array.from(some(column.values)) }
        : { ...column, values: some(column.values) },
    );
    yield {
      name,
      data: { rows: rows.length, columns },
      truth: some(truth),
      otherTruth: otherTruth && some(otherTruth),
    };
  }
}
