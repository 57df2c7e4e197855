import { countOf, formatNumber, formatScore, formatShare } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { describeColumnUse } from '@clusterlens/core/tables';
import { scalingMethods } from '@clusterlens/core-linalg';
import { describePreparation } from './describe-preparation';
import { enoughRows } from './evidence/confidence';
import { changesOf } from './explanation/change-words';
import { listed, profileOf, ruleOf, traitsOf } from './explanation/cluster-words';
import { MOST_CLUSTERS } from './plan';
import type { Analysis, ClusterProfile, Findings } from './result';

const MOST_NAMED = 8;

/** An analysis in plain sentences. They hold the user's column names, so escape them before putting them in a page. */
export interface AnalysisWords {
  headline: string;
  /** How sure it is, and why. */
  confidence: string;
  /** The method, the runner-up or the offered split, the unstable clusters, and what was left out. */
  details: string[];
  /** One per entry of `analysis.clusters`. */
  clusters: string[];
  /** What the parts are called: only those that the data backs are clusters. */
  noun: 'Cluster' | 'Segment';
  /** What sets each part apart: `clusters` without the name and size, for a card. */
  traits: string[];
  names: string[];
  /** Each part's rule and how well it holds, or '' if it has none. */
  rules: string[];
  /** How each differs in the columns that were not used, or '' if in none. */
  profiles: string[];
  /** What has changed since the `previous` model, if there is one. */
  changes: string[];
}

const capitalized = (text: string) => text[0].toUpperCase() + text.slice(1);

function headlineOf({ k, basis, given, rows, settings }: Analysis): string {
  if (k === 0) return 'No clusters: every row was taken for noise.';
  if (k === 1)
    return given.k ? '1 cluster, as asked.' : 'No clusters (k = 1): the data looks like one group.';
  const count = `${k} ${basis === 'none' ? 'segments' : 'clusters'} in ${countOf(rows.used, 'row')}`;
  return given.k && k === (settings.k ?? k) ? `${count}, as asked.` : `${count}.`;
}

function structureOf({ basis, separation, evidence, confidence }: Analysis): string {
  if (basis === 'gaps') {
    const depth =
      separation === null ? '' : ` (the weakest is ${formatNumber(separation, 2)} standard errors deep)`;
    return `a gap in the density divides each from its neighbours${depth}`;
  }
  if (evidence === 'boundaries') return 'some of them touch or overlap, so their edges are uncertain';
  return confidence === 'low'
    ? 'there are groups, but they overlap, and different methods draw them differently'
    : 'different methods find much the same groups, though some of them touch';
}

function groundsOf(analysis: Analysis): string {
  const { k, basis, rows, supportedK: found, confidence, clusters } = analysis;
  if (k < 2) {
    if (found > 1) return `the data best supports ${found} clusters`;
    if (rows.used < enoughRows(analysis.kind))
      return `with only ${countOf(rows.used, 'row')}, groups would have to be far apart to show`;
    return confidence === 'low'
      ? 'there are hints of groups, but one group often looks like this by chance'
      : 'no method found a gap in the density that chance would not explain';
  }
  if (basis === 'none') {
    return found > 1
      ? `not every boundary lies in a gap; the data best supports ${found} groups`
      : 'no clear gap divides them, so they are best read as a division of one cloud';
  }
  const structure = structureOf(analysis);
  const isShaky = clusters.some(({ verdict }) => verdict !== 'stable' && verdict !== 'very stable');
  if (confidence === 'high')
    return `${structure}, and ${isShaky ? 'nearly all' : 'all'} come back when the rows are resampled`;
  // What lowers the confidence comes first.
  if (found !== k)
    return `the data best supports ${found}${basis === 'gaps' ? ', though' : ';'} ${structure}`;
  if (isShaky)
    return `not all come back when the rows are resampled${basis === 'gaps' ? ', though' : ';'} ${structure}`;
  return basis === 'gaps' ? `the evidence leaves room for another answer, though ${structure}` : structure;
}

function methodOf({ split, k, algorithmTitle, direct, given, candidates }: Analysis): string | false {
  if (split)
    return `If you need segments anyway, ${algorithmTitle} offers ${split.k}. They are a division of one cloud, not natural groups.`;
  const chosen =
    given.algorithm || candidates.some(({ score }) => score > candidates[0].score) || candidates.length < 2
      ? ''
      : ` (the best of ${candidates.length} tried)`;
  return (
    k > 1 &&
    `Method: ${algorithmTitle}${chosen}${direct ? '' : ', with its parts joined or adjusted as the evidence asks'}.`
  );
}

function weakClusters(analysis: Analysis): string | false {
  const weak = analysis.clusters.filter(({ verdict }) => verdict === 'unstable' || verdict === 'doubtful');
  const names = weak
    .slice(0, MOST_NAMED)
    .map(({ label, verdict, stability }) => `${label} (${verdict}, ${formatScore(stability ?? 0)})`);
  if (weak.length > MOST_NAMED) names.push(`${weak.length - MOST_NAMED} more`);
  const noun = `${nounFor(analysis)}${weak.length > 1 ? 's' : ''}`;
  return weak.length > 0 && `${noun} ${listed(names)} may not come back in another sample.`;
}

function unassignedOf({ rows, notes }: Analysis): string {
  const count = countOf(rows.input - rows.used, 'row');
  return notes.some((note) => note.includes('unassigned'))
    ? `Left unassigned: ${count}. The notes on the data say why.`
    : `Left unassigned for missing cells: ${count}.`;
}

function detailsOf(analysis: Analysis): string[] {
  const { runnerUp, rows, sampled, seed, clusters, agreement, sweep, sweepRows, levels } = analysis;
  const noise = rows.used - clusters.reduce((sum, { size }) => sum + size, 0);
  const noun = analysis.split ? 'cluster' : nounFor(analysis).toLowerCase();
  const ari = agreement?.scores.adjustedRand;
  const sentences = [
    methodOf(analysis),
    describeColumnUse(analysis),
    ...describePreparation(analysis),
    ...analysis.failures.map(
      ({ algorithm, message }) => `${algorithm} failed, and was used no further: ${message}`,
    ),
    runnerUp &&
      `The runner-up is ${countOf(runnerUp.k, noun)}: ${runnerUp.reason.replaceAll('cluster', noun)}.`,
    levels.length > 2 &&
      `From coarse to fine, the data has levels of ${listed(levels.map(({ k }) => k))} ${noun}s.`,
    weakClusters(analysis),
    !analysis.given.k &&
      analysis.k > 1 &&
      analysis.k === (analysis.settings.kMax ?? MOST_CLUSTERS) &&
      'That is the most that were looked for: a larger kMax may find more.',
    noise > 0 && `Noise, in no ${noun}: ${countOf(noise, 'row')}.`,
    typeof ari === 'number' &&
      `Agreement with ${agreement?.truth}: adjusted Rand index ${formatScore(ari)}, where 1 is the same and 0 is chance.`,
    sampled &&
      `The evidence comes from a sample of ${countOf(rows.sample, 'row')} (seed ${seed}); all ${formatNumber(rows.used)} have a label.`,
    sweep &&
      sweepRows.length < rows.sample &&
      `The votes, elbow and gap statistic use ${countOf(sweepRows.length, 'row')}.`,
    analysis.modelHoldsRows &&
      'The model of this method holds rows of the data, so share it as you would the data.',
    rows.used < rows.input && unassignedOf(analysis),
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}

function clusterSentence({ label, size, share }: ClusterProfile, noun: string, traits: string): string {
  return `${noun} ${label} (${countOf(size, 'row')}, ${formatShare(share)})${traits ? `: ${traits}` : '.'}`;
}

/** The steps from the columns to the rows that were clustered, such as "log" and "scale standard". */
export function stepNames({ transforms, distance }: Pick<Analysis, 'transforms' | 'distance'>): string[] {
  if (distance === 'gower' || distance === 'precomputed') return [];
  const names = transforms.map(({ id }) =>
    scalingMethods.some((method) => method === id) ? `scale ${id}` : id,
  );
  return names.length > 0 ? names : ['scale none'];
}

/** What the parts of an analysis are called. */
export const nounFor = ({ basis, clusters }: Findings): AnalysisWords['noun'] =>
  basis === 'none' && clusters.length > 1 ? 'Segment' : 'Cluster';

/**
 * Words an analysis, so that the terminal, the report and a page all say the same.
 * @param analysis The result of `analyze`.
 * @example
 * console.log(describeAnalysis(await analyze(table)).headline);
 */
export function describeAnalysis(analysis: Analysis): AnalysisWords {
  checkResult('describeAnalysis', analysis, ['clusters'], 'the awaited result of analyze');
  const noun = nounFor(analysis);
  const traits = analysis.clusters.map(traitsOf);
  return {
    headline: headlineOf(analysis),
    confidence: `${capitalized(analysis.confidence)} confidence: ${groundsOf(analysis)}.`,
    details: detailsOf(analysis),
    clusters: analysis.clusters.map((cluster, at) => clusterSentence(cluster, noun, traits[at])),
    noun,
    traits: traits.map((sentence, at) =>
      analysis.clusters[at].markers[0]?.kind === 'category' ? sentence : sentence && capitalized(sentence),
    ),
    names: analysis.clusters.map(({ name }) => name),
    rules: analysis.clusters.map((cluster) => ruleOf(cluster, noun.toLowerCase())),
    profiles: analysis.clusters.map((cluster) => profileOf(cluster, analysis.profiled)),
    changes: changesOf(analysis, noun.toLowerCase()),
  };
}
