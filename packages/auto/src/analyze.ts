import { checkK, createStudy, isDissimilarity, UNASSIGNED } from '@clusterlens/core';
import { createContext } from './context';
import { decide } from './decide';
import { agreementWith } from './evidence/agreement';
import { summarizeCandidates, weakestSeparation } from './evidence/candidates';
import { classicEvidence } from './evidence/classic';
import { meanSilhouette, profileClusters } from './evidence/clusters';
import { verdictOn } from './evidence/confidence';
import { otherLevelsOf } from './evidence/levels';
import { runnerUpOf } from './evidence/runner-up';
import { silhouettesOf } from './evidence/silhouettes';
import { stabilityOf } from './evidence/stability';
import { explained } from './explanation/explain';
import { openPrevious } from './explanation/follow';
import { findClusters } from './find-clusters';
import { labelRows, shortfallOf } from './label-rows';
import { withClusters } from './model/cluster-model';
import { leadingSteps } from './model/leading-steps';
import { plainOptions, saveDistance } from './model/save-fit';
import { planFor, settingsOf } from './plan';
import type { Preparation } from './preparation/preparation';
import { prepare } from './preparation/prepare';
import type { Analysis, AnalyzeInput, AnalyzeOptions, Findings } from './result';

/** Puts one value per row used into `target`, which has one per input row. */
function spread<Values extends Int32Array | Float64Array>(
  values: Values,
  { kept }: Preparation,
  target: Values,
): Values {
  for (let at = 0; at < kept.length; at++) target[kept[at]] = values[at];
  return target;
}

/**
 * Are there clusters, how many, how far can they be trusted, and what sets each apart? It chooses the algorithm and k,
 * or whichever of them `options` leaves open, and answers k = 1 for data that is one group.
 * @param input Rows of numbers, a table, records or a dissimilarity.
 * @param options Whatever should not be decided from the data.
 * @example
 * const { k, labels, confidence } = await analyze(table, { exclude: ['id'] });
 */
export async function analyze(input: AnalyzeInput, options: AnalyzeOptions = {}): Promise<Analysis> {
  const plan = planFor(options);
  const prepared = prepare(input, options, plan);
  const { points, features, kept } = prepared;
  checkK('analyze', plan.k ?? plan.kMin, points.rows, plan.k === undefined ? 'kMin' : 'k');
  const previous =
    options.previous === undefined
      ? undefined
      : openPrevious(options.previous, prepared.table ?? input, plan.registry);
  const context = createContext(prepared, plan, options);
  if (context.algorithm) createStudy('analyze', points, context);
  const { sampleRows } = context;

  const search = await findClusters(context, context.runnerFor('search'));
  const supportedK = search?.best?.k ?? 1;
  const classic = await classicEvidence(context, plan.k ?? supportedK);
  const decision = await decide(
    context,
    search,
    classic.sweep?.k,
    context.runnerFor('answer').stage('Choosing', 1),
  );
  const labelling = await labelRows(context, decision, context.runnerFor('labels'));
  const stability = await stabilityOf(context, decision, search, labelling);
  const finishing = context.runnerFor('silhouettes');
  const widths = await silhouettesOf(context, labelling, finishing.stage('Silhouettes', 0.5));
  const others = await otherLevelsOf(context, search, labelling.k, finishing.stage('Other levels', 0.3));
  const runnerUp = search?.best
    ? await runnerUpOf(context, decision, others, classic, finishing.stage('Runner-up', 0.1))
    : null;

  const partition = { labels: sampleRows.map((row) => labelling.labels[row]), k: labelling.k };
  const assessment = search?.assess(partition);
  const clusters = profileClusters(prepared, labelling, { widths, stability, ...assessment });
  const { isOffer, algorithm } = decision;
  const k = isOffer ? 1 : labelling.k;
  const labels = isOffer ? new Int32Array(points.rows) : labelling.labels;
  const byInputRow = (values: Int32Array) =>
    spread(values, prepared, new Int32Array(features.inputRows).fill(UNASSIGNED));
  const verdict = verdictOn({ k, kind: prepared.kind, partition, search, stability });
  const levels = [{ k, labels, ...verdict }, ...(plan.algorithm ? [] : others)].sort((a, b) => a.k - b.k);
  const { rows: sweepRows, points: _, ...evidence } = classic;
  const { scaling, gower, rest } = leadingSteps(prepared.transforms, features.columns.length);
  const distance = saveDistance(points, prepared.distance);
  const fit = isOffer ? withClusters(labelling.fit, () => 0) : labelling.fit;
  await finishing.stage('Describing clusters', 0.1).pause(1);

  const findings: Findings = {
    k,
    labels: byInputRow(labels),
    algorithm: algorithm.id,
    algorithmTitle: decision.title,
    options: plainOptions(algorithm, decision.parts, plan.seed),
    direct: labelling.isDirect,
    settings: settingsOf(options),
    given: { algorithm: plan.algorithm !== undefined, k: plan.k !== undefined },
    ...verdict,
    evidence: search?.evidence ?? 'boundaries',
    separation: assessment ? weakestSeparation(assessment) : null,
    levels: levels.map(({ k, labels, confidence }) => ({ k, labels: byInputRow(labels), confidence })),
    supportedK,
    runnerUp: runnerUp && { ...runnerUp, labels: byInputRow(runnerUp.labels) },
    split: isOffer ? { k: labelling.k, algorithm: algorithm.id, labels: byInputRow(labelling.labels) } : null,
    rows: {
      input: features.inputRows,
      used: points.rows,
      sample: sampleRows.length,
      fitted: labelling.fitted,
    },
    sampled: context.sampling.isCut,
    columns: [...features.columns],
    setAside: features.setAside,
    kind: prepared.kind,
    ignoredColumns: prepared.ignoredColumns,
    wildCells: prepared.wildCells,
    repeatedRows: context.sampling.copies,
    ...(features.fill && { fill: [...features.fill] }),
    labelsPartialRows: prepared.labelsPartialRows ?? prepared.filling !== undefined,
    imputed: features.imputed,
    ...(features.units && { units: [...features.units] }),
    transforms: prepared.transforms,
    scaling: isDissimilarity(points) ? null : scaling,
    ...(gower && { gower }),
    distance: distance.id,
    seed: plan.seed,
    notes: [...features.notes, ...shortfallOf(context, labelling)],
    clusters,
    candidates: search ? summarizeCandidates(search, decision, partition) : [],
    failures: Array.from(context.competition.failures, ([id, message]) => ({ algorithm: id, message })),
    ...evidence,
    sweepRows: sweepRows.map((at) => kept[sampleRows[at]]),
    stability,
    silhouette: meanSilhouette(clusters),
    silhouettes: spread(widths, prepared, new Float64Array(features.inputRows).fill(Number.NaN)),
    agreement: agreementWith(prepared.truth, labels, plan.registry),
    model: { transforms: rest, distance, fit },
    modelHoldsRows: labelling.holdsRows || prepared.holdsRows,
    threadsUsed: Math.max(
      context.threadsUsed(),
      ...[classic.sweep, classic.gap, stability].map((part) => part?.threadsUsed ?? 1),
    ),
  };
  return explained(findings, { prepared, context, options, previous });
}
