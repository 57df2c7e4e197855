import { indicesBelow } from '../arrays';
import { PluginError } from '../errors';
import {
  checkSameColumns,
  describeColumns,
  type Input,
  isDissimilarity,
  takeRows,
  toInput,
} from '../input/input';
import { type MixedTable, toColumns } from '../input/mixed-table';
import type { Data } from '../input/points';
import { contextFor, inputFor } from './intake';
import type { AnyOptions } from './options';
import { toSaved } from './saving';
import type { FittedTransform, TransformDefinition, Transformed } from './transform';

type Options = Parameters<TransformDefinition['fit']>[1];

function takeIn(definition: TransformDefinition, data: Data | MixedTable, who: string) {
  if (definition.takes === 'table') return { rows: toColumns(data, who), input: undefined };
  const rows = inputFor(definition, data as Data, who);
  return { rows, input: describeColumns(rows) };
}

function checkedOutput(id: string, output: unknown, rows: number): Input {
  if (Object(output).rows !== rows && Object(output).length !== rows)
    throw new PluginError(`${id}: must give dense or sparse rows, one for each of the ${rows} that it got.`);
  try {
    return toInput(output as Data, `${id} gave rows that cannot be used`);
  } catch (cause) {
    throw new PluginError((cause as Error).message, { cause });
  }
}

/** Joins a transform to a state that it has learnt from `input`. */
export function withState(
  definition: TransformDefinition,
  { options, input, state }: { options: AnyOptions; input?: string; state: unknown },
): FittedTransform {
  const { id } = definition;
  return {
    state,
    apply(data) {
      const given = takeIn(definition, data, `${id}.apply`);
      if (input && given.input) checkSameColumns(`${id}.apply`, given.input, input);
      return checkedOutput(
        id,
        definition.apply(state, given.rows, { options: options as Options }),
        given.rows.rows,
      );
    },
    save: () => ({
      id,
      options: toSaved(options, id) as AnyOptions,
      ...(input && { input }),
      state: toSaved(state, id),
    }),
  };
}

/** Rows of a dissimilarity go on sharing its matrix, by which new rows are known to belong to it. */
function copyOf(state: unknown): unknown {
  const copy = (field: Input) =>
    isDissimilarity(Object(field)) ? takeRows(field, indicesBelow(field.rows)) : structuredClone(field);
  if (state?.constructor !== Object || isDissimilarity(state as Input)) return copy(state as Input);
  return Object.fromEntries(Object.entries(state).map(([name, field]) => [name, copy(field)]));
}

/** A direct call of a transform, with options already checked. */
export function fitTransform(
  definition: TransformDefinition,
  data: Data | MixedTable,
  resolved: AnyOptions,
): Transformed {
  const { id, keepsRows } = definition;
  const options = resolved as Options;
  const { rows, input } = takeIn(definition, data, id);
  const state = definition.fit(rows, options, contextFor(rows, options.seed));
  const points = checkedOutput(
    id,
    Object(state).points ?? definition.apply(state, rows, { options }),
    rows.rows,
  );
  // A copy, because the caller may go on to change the rows that went in or came out.
  return {
    points,
    ...withState(definition, { options, input, state: keepsRows ? copyOf(state) : state }),
  };
}
