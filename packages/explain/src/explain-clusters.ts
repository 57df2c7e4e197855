import {
  checkLabelCount,
  checkOptions,
  clusterMembers,
  createRandom,
  describeValue,
  encodeLabels,
  InputError,
  type Labels,
  NOISE,
  seedOption,
  toWeights,
} from '@clusterlens/core';
import { type Column, describingColumns, findColumn } from '@clusterlens/core/tables';
import { type Contrast, contrastOf } from './columns/contrast';
import { screened } from './columns/screen';
import { columnsNamed, type Explainable, openSource, type Source, sourceOf } from './columns/source';
import { variableOf } from './columns/variable';
import { curveWordsOf } from './curves';
import { markerOf, markersOf, profiledColumn } from './markers';
import { type ClusterNames, checkClusterNames, type NameParts, uniqueNames } from './names';
import type { Explanation } from './results';
import { rulesOf } from './rules/rules';
import { balancedSample } from './sample';
import { topicsOf, type Vectorizer } from './topics';
import { traitsOf, wordsFor } from './traits';

const WHO = 'explainClusters';
/** Larger data is sampled, but leaves each cluster some rows. */
const SAMPLE = { rows: 10_000, cells: 400_000, texts: 6000, perCluster: 30 };
const MOST_PROFILED = { tried: 100, shown: 30 };
/** Beyond so many columns, only those that stand out on a first look are ranked. */
const MANY_COLUMNS = 60;
/** A column that did not make the clusters names one only if it is this telling, and nothing else does. */
const NAMING_PROFILE = 0.6;

/** The options of {@link explainClusters}. */
export interface ExplainOptions {
  /** The columns that made the clusters. By default, all measurements and categories. */
  readonly columns?: readonly string[];
  /** Columns to say nothing of. The others that are not in `columns` are profiled, but for identifiers and the like. */
  readonly exclude?: readonly string[];
  /** The column of texts to take keywords from. It needs `vectorize`. */
  readonly text?: string;
  /** What finds the words of the texts: pass `tfIdf`. */
  readonly vectorize?: Vectorizer;
  /** Names to use in place of those that would be made. */
  readonly names?: ClusterNames;
  /** What a cluster that nothing sets apart is called, before its label. */
  readonly noun?: string;
  /** How many rows each row stands for. */
  readonly weights?: ArrayLike<number>;
  readonly seed?: number;
}

const OPTIONS = {
  seed: seedOption,
  text: { type: 'string', description: 'The column of texts' },
  noun: { type: 'string', default: 'Cluster', description: 'What a cluster is called' },
} as const;

/** Which columns play which part. */
function rolesOf(
  { table, columns: all }: Source,
  { columns, exclude = [], text, vectorize }: ExplainOptions,
) {
  if ((text === undefined) !== (vectorize === undefined))
    throw new InputError(
      `${WHO}: text and vectorize go together. Pass both, as in { text: 'body', vectorize: tfIdf }.`,
    );
  if (!table) {
    if (!(columns?.length || exclude.length || text)) return { used: columns ? [] : all, unused: [] };
    throw new InputError(`${WHO}: columns, exclude and text need named columns. Pass a table or records.`);
  }
  const texts = text === undefined ? undefined : findColumn(table, text);
  const barred = new Set<Column | undefined>(columnsNamed(table, exclude));
  if (texts && (texts.kind !== 'text' || barred.has(texts)))
    throw new InputError(
      `${WHO}: text is ${describeValue(text)}. Name a column of text that is not excluded.`,
    );
  barred.add(texts);
  const named = new Set(columns && columnsNamed(table, columns).filter((column) => !barred.has(column)));
  const others = describingColumns(
    table,
    table.columns.filter((column) => !barred.has(column) && !named.has(column)),
  ).map(sourceOf);
  return columns
    ? { used: [...named].map(sourceOf), unused: others.slice(0, MOST_PROFILED.tried), texts }
    : { used: others, unused: [], texts };
}

/** The clusters' labels, rising if they are numbers, and the rows of each. Noise is one more group, and comes last. */
function groupsOf(given: Labels, weights?: Float64Array) {
  const { labels, k, names } = encodeLabels(given, WHO);
  const members = clusterMembers(
    labels.includes(NOISE) ? labels.map((at) => (at === NOISE ? k : at)) : labels,
    k + 1,
  );
  const order = [...names.keys()];
  if (names.every((name) => typeof name === 'number'))
    order.sort((a, b) => Number(names[a]) - Number(names[b]));
  const groups = [...order.map((at) => members[at]), ...members.slice(k).filter(({ length }) => length > 0)];
  return {
    labels: order.map((at) => names[at]),
    groups: weights ? groups.map((rows) => rows.filter((row) => weights[row] > 0)) : groups,
  };
}

/**
 * Says what each cluster is: a name, a rule, its most telling columns, a profile by the other columns, and keywords.
 * @param data A table, records or rows of numbers, in the units that readers know.
 * @param labels One per row, from any source. Noise (−1) counts among the other rows, and −2 is left out.
 * @param options Which columns made the clusters, which holds texts, and names of your own.
 * @example
 * const { clusters } = explainClusters(customers, labels, { columns: ['income', 'spend'] });
 * console.log(clusters[0].name, clusters[0].rule?.text);
 */
export function explainClusters(
  data: Explainable,
  labels: Labels,
  options: ExplainOptions = {},
): Explanation {
  const { seed, noun } = checkOptions(WHO, OPTIONS, options, [
    'columns',
    'exclude',
    'vectorize',
    'names',
    'weights',
  ]);
  const source = openSource(data, WHO);
  checkLabelCount(labels, WHO, source.rows);
  const weights = toWeights(options.weights, source.rows, WHO);
  const { labels: clusters, groups } = groupsOf(labels, weights);
  const given = checkClusterNames(WHO, options.names ?? {}, clusters);
  const { used: all, unused, texts } = rolesOf(source, options);
  const draw = (size: number) =>
    balancedSample(groups, Math.max(size, SAMPLE.perCluster * groups.length), createRandom(seed), weights);

  const rowsFor = (columns: number) => Math.min(SAMPLE.rows, SAMPLE.cells / columns);
  const used = all.length > MANY_COLUMNS ? screened(all, draw(rowsFor(all.length))) : all;
  const sample = draw(rowsFor(used.length));
  const [contrasts, others] = [used, unused].map((columns) =>
    columns.map((column) => contrastOf(variableOf(column, sample.rows), sample)),
  );
  const profiles = others
    .filter(({ standings }) => standings.some(Boolean))
    .map((contrast) => ({ contrast, ...profiledColumn(contrast) }))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MOST_PROFILED.shown);
  const rules = rulesOf(
    contrasts.map(({ variable }) => variable),
    sample,
  );
  const read = texts && draw(SAMPLE.texts);
  const cells = read && (sourceOf(texts).cellsAt(read.rows) as (string | null)[]);
  const topics = cells && options.vectorize && topicsOf(cells, read, options.vectorize);

  const curves = curveWordsOf(all, sample);
  const traits = clusters.map((_, at) => traitsOf(contrasts, at));
  const parts = clusters.map((label, at): NameParts => {
    const fallback = `${noun} ${label}`;
    const worded = (some: Contrast[]) => some.map((contrast) => wordsFor(contrast, at, sample));
    if (curves?.[at].length) return { parts: curves[at], usual: 2, fallback };
    if (traits[at].length > 0) return { parts: worded(traits[at]), usual: 2, fallback };
    if (topics?.[at].keywords.length) return { parts: topics[at].keywords, usual: 3, fallback };
    return { parts: used.length > 0 ? [] : worded(traitsOf(others, at, NAMING_PROFILE)), usual: 1, fallback };
  });
  const names = uniqueNames(parts, given);
  return {
    clusters: clusters.map((label, at) => ({
      label,
      name: names[at],
      rule: rules[at],
      markers: markersOf(contrasts, traits[at], at, sample),
      profile: profiles.flatMap(({ contrast }) =>
        contrast.standings[at] ? markerOf(contrast, at, sample) : [],
      ),
      ...(topics?.[at] ?? { keywords: [], texts: [] }),
    })),
    profiled: profiles.map(({ column, strength }) => ({ column, strength })),
  };
}
