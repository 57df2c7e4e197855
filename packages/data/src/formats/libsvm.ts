// The sparse text of LIBSVM and SVMlight: a class, and then index:value for each cell that is not 0.
import { InputError } from '@clusterlens/core';
import { type Cell, checkShape, type Grid, inBatches } from '@clusterlens/core/tables';
import type { Text } from './text';

const ENTRY = /^(\d+):([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)$/i;

interface Line {
  readonly label: string;
  readonly indices: number[];
  readonly values: number[];
}

const wordsOf = (line: string) =>
  line
    .replace(/#.*/, '')
    .split(/\s+/)
    .filter((word) => word && !word.startsWith('qid:'));

function parse([label, ...words]: string[]): Line | undefined {
  const entries = words.flatMap((word) => [ENTRY.exec(word)].filter((entry) => entry !== null));
  const indices = entries.map(([, index]) => Number(index));
  if (entries.length < words.length || indices.some((index, at) => index <= indices[at - 1]))
    return undefined;
  return { label, indices, values: entries.map(([, , value]) => Number(value)) };
}

/** Whether the first lines are of this format. Times of day look alike, but have two digits after the colon. */
export function isLibsvm(head: readonly string[]): boolean {
  const lines = head.map(wordsOf).filter(({ length }) => length > 0);
  return (
    lines.every((words) => /^[-+\d.,]+$/.test(words[0]) && parse(words)) &&
    lines.some((words) => words.slice(1).some((word) => !/^\d\d?:[0-5]\d$/.test(word)))
  );
}

/** Opens such text as a column of classes, and one for each index up to the highest. */
export async function openLibsvm(text: Text): Promise<Grid> {
  const lines: Line[] = [];
  let [place, first, last] = [0, 1, 1];
  for await (const chunk of text()) {
    for (const words of chunk.slice(0, -1).split('\n').map(wordsOf)) {
      place++;
      if (words.length === 0) continue;
      const line = parse(words);
      if (!line)
        throw new InputError(
          `line ${place} is not a class and then index:value pairs in rising order, as the first lines are. Mend it.`,
        );
      first = Math.min(first, line.indices[0] ?? first);
      last = Math.max(last, line.indices.at(-1) ?? last);
      checkShape(lines.push(line), last + 2 - first);
    }
  }
  const header = ['class', ...Array.from({ length: last - first + 1 }, (_, at) => `feature${first + at}`)];
  function rowAt(row: number): Cell[] {
    const { label, indices, values } = lines[row];
    const cells = Array<Cell>(header.length).fill(0).fill(label, 0, 1);
    for (const [at, index] of indices.entries()) cells[1 + index - first] = values[at];
    return cells;
  }
  const roles: Grid['roles'] = new Map([[0, { reason: 'category', detail: 'the known class' }]]);
  return { header, roles, unit: 'record', batches: () => inBatches(lines.length, rowAt) };
}
