import { describeValue, InputError } from '@clusterlens/core';
import type { Analysis } from '../result';
import { areClusters, isBaseline } from './check-baseline';
import { checkClusterModel, isListOf, isString, refuseDamage } from './check-model';
import { FORMAT_VERSION, type SavedCluster, type SavedModel } from './format';
import { leadingSteps } from './leading-steps';
import { type ModelVersion1, upgradeModel } from './version-1';

/**
 * The part of an analysis that assigns new rows.
 * @param analysis The awaited result of `analyze`.
 * @example
 * await writeFile('model.json', JSON.stringify(toModel(await analyze(table))));
 */
export function toModel(analysis: Analysis): SavedModel {
  const { k, columns, units, transforms, model } = Object(analysis) as Analysis;
  if (!model)
    throw new InputError(`toModel: got ${describeValue(analysis)}. Pass the awaited result of analyze.`);
  if (analysis.distance === 'custom')
    throw new InputError(
      'toModel: a distance function cannot be saved. Make it a plugin with defineDistance.',
    );
  if (analysis.distance === 'precomputed')
    throw new InputError(
      'toModel: precomputed distances say nothing of new rows. Analyse the rows themselves.',
    );
  if (columns.length === 0)
    throw new InputError(
      "toModel: coded rows have no names to match. Analyse the table, with distance: 'gower'.",
    );
  // An analysis that the first release stored has the fields of a model of version 1.
  if (!transforms) return upgradeModel(analysis as unknown as ModelVersion1, 'toModel');
  const { split, baseline, labelsPartialRows } = analysis;
  const clusters = split
    ? [{ label: 0 }]
    : analysis.clusters.map(({ label, name, share }) => ({ label, name, share }));
  return {
    ...{ formatVersion: FORMAT_VERSION, k, clusters, columns },
    ...{ ...(units && { units }), ...(labelsPartialRows && { labelsPartialRows }) },
    ...{ ...model, transforms, baseline },
  };
}

/** The clusters of a model, also if it does not list them. */
export const clustersOf = ({ clusters, k }: SavedModel): readonly SavedCluster[] =>
  clusters ?? Array.from({ length: k }, (_, label) => ({ label }));

function checkModel(saved: SavedModel, name: string): SavedModel {
  const { k, columns, units, na, transforms, fit } = checkClusterModel(saved, name);
  const width = columns?.length;
  refuseDamage(name, {
    columns: isListOf(columns, isString) && width > 0,
    k: Number.isInteger(k) && k >= 0 && k <= fit.clusters.length,
    clusters: saved.clusters === undefined || areClusters(saved.clusters, k),
  });
  const { scaling, gower } = leadingSteps(transforms, width);
  const labels = new Set(clustersOf(saved).map(({ label }) => label));
  const isNumbers = (value: unknown) => isListOf(value, Number.isFinite, width);
  refuseDamage(name, {
    units: units === undefined || isListOf(units, (unit) => unit === null || isString(unit), width),
    na: na === undefined || isListOf(na, isString),
    transforms:
      isNumbers(scaling.center) &&
      isNumbers(scaling.spread) &&
      !scaling.spread.includes(0) &&
      (gower === undefined || isListOf(gower, (coding) => isString(Object(coding).name), width)),
    fit:
      fit.clusters.every((cluster) => cluster < 0 || labels.has(cluster)) &&
      new Set(fit.clusters.filter((c) => c >= 0)).size === k,
    baseline: saved.baseline === undefined || isBaseline(saved.baseline, labels, fit.columns),
  });
  return saved;
}

function parsed(json: string, name: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new InputError(`${name}: is not JSON, or is cut off. Pass a model that clusterlens saved.`, {
      cause,
    });
  }
}

/**
 * Checks a saved model of any release, and returns it in today's format.
 * @param json The model, as JSON text or already parsed.
 * @param name What messages call it.
 * @example
 * const model = parseModel(await readFile('model.json', 'utf8'), 'model.json');
 */
export function parseModel(json: unknown, name = 'parseModel'): SavedModel {
  const saved: SavedModel | ModelVersion1 = Object(typeof json === 'string' ? parsed(json, name) : json);
  if (saved.formatVersion === 1) return checkModel(upgradeModel(saved, name), name);
  const { formatVersion } = saved;
  if (formatVersion === FORMAT_VERSION) return checkModel(saved, name);
  throw new InputError(
    formatVersion > FORMAT_VERSION
      ? `${name}: has formatVersion ${formatVersion}, but this release reads up to ${FORMAT_VERSION}. Upgrade clusterlens.`
      : `${name}: is not a model, because its formatVersion is ${describeValue(formatVersion)}. Save one with --model or toModel.`,
  );
}
