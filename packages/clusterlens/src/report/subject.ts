import {
  type Analysis,
  type AnalyzeInput,
  type AnalyzeOptions,
  builtInRegistry,
  type PreparedData,
  prepareData,
} from '@clusterlens/auto';
import { describeValue, InputError, type Labels, type Registry } from '@clusterlens/core';

/** What an analysis does not keep of its input. */
export interface SubjectOptions {
  /** The known classes, if `analyze` got them as a list rather than as a column. They shape the points. */
  truth?: Labels;
  /** Where the analysis's plugins are found. Rows are drawn without a transform or distance that it lacks. */
  registry?: Registry;
}

/** An analysis beside the data that it describes. */
export interface Subject {
  readonly analysis: Analysis;
  readonly prepared: PreparedData;
  /** One per input row: the clusters, or where there are none, the segments of the best split. */
  readonly labels: Int32Array;
  /** The name of an input row, if the table names its rows. */
  nameOf(row: number): string | undefined;
}

function knownSettings({ settings }: Analysis, registry: Registry): AnalyzeOptions {
  const { distance, transforms } = settings;
  const isKnown = (id: unknown) => registry.has(String(id)) || builtInRegistry().has(String(id));
  return {
    ...settings,
    registry,
    distance: isKnown(distance) ? distance : undefined,
    transforms: transforms?.every(isKnown) ? transforms : undefined,
  };
}

/** Prepares `input` as `analyze` did, and refuses it if it is not what was analysed. */
export function subjectOf(
  who: string,
  analysis: Analysis,
  input: AnalyzeInput,
  { truth, registry = builtInRegistry() }: SubjectOptions,
): Subject {
  if (!analysis?.clusters) {
    throw new InputError(
      `${who}: the analysis is ${describeValue(analysis)}. Pass the awaited result of analyze.`,
    );
  }
  const prepared = prepareData(input, { ...knownSettings(analysis, registry), ...(truth && { truth }) });
  const { kept, rowNames } = prepared;
  if (kept.length !== analysis.rows.used) {
    throw new InputError(
      `${who}: the input has ${kept.length} usable rows, but ${analysis.rows.used} were analysed. Pass what analyze was given.`,
    );
  }
  const names: string[] = [];
  rowNames?.forEach((name, i) => {
    names[kept[i]] = name;
  });
  return { analysis, prepared, labels: (analysis.split ?? analysis).labels, nameOf: (row) => names[row] };
}
