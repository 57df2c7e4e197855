import {
  type Analysis,
  type AnalysisWords,
  type AnalyzeInput,
  type AnalyzeOptions,
  builtInRegistry,
  describeAnalysis,
  type PreparedData,
  prepareData,
} from '@clusterlens/auto';
import { describeValue, InputError, type Labels, type Registry } from '@clusterlens/core';
import { isTable, type Table } from '@clusterlens/core/tables';
import type { ClusterPlotOptions } from '@clusterlens/viz';
import { hasOwnName } from './html';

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
  readonly input: AnalyzeInput;
  /** The input, if it is a table whose rows were clustered. */
  readonly table?: Table;
  readonly prepared: PreparedData;
  /** Whether each clustered column still stands for one of the user's. */
  readonly keepsColumns: boolean;
  readonly words: AnalysisWords;
  /** What a cluster is called, in lower case. */
  readonly noun: string;
  /** What the plots call the clusters. */
  readonly naming: Pick<ClusterPlotOptions, 'clusterNames' | 'noun'>;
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
  const { table = input } = Object(input); // A bundled data set holds its table.
  const words = describeAnalysis(analysis);
  const noun = words.noun.toLowerCase() as Lowercase<AnalysisWords['noun']>;
  const clusterNames = Object.fromEntries(
    analysis.clusters.filter(hasOwnName).map(({ label, name }) => [label, name]),
  );
  // The steps that want scaled columns are those that mix them.
  const isMixing = ({ id }: { id: string }) =>
    !registry.has(id, 'transform') || registry.get(id, 'transform').scaling === 'before';
  return {
    analysis,
    input,
    table: isTable(table) && !analysis.settings.transpose ? table : undefined,
    prepared,
    keepsColumns:
      prepared.points.columns === prepared.numericColumns.length && !analysis.transforms.some(isMixing),
    words,
    noun,
    naming: { noun, clusterNames: analysis.clusters.length > 1 ? clusterNames : undefined },
    labels: (analysis.split ?? analysis).labels,
    nameOf: (row) => names[row],
  };
}
