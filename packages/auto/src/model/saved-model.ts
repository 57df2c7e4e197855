import { describeValue, InputError } from '@clusterlens/core';
import type { GowerCoding, Scaling } from '@clusterlens/core-linalg';
import type { Analysis, ClusterModel } from '../result';

const FORMAT_VERSION = 1;

/** All that is needed to assign new rows. It is plain JSON, and every later release reads it. */
export interface SavedModel {
  readonly formatVersion: typeof FORMAT_VERSION;
  readonly k: number;
  /** The names of the columns, in the order that the other fields follow. */
  readonly columns: readonly string[];
  /** Further words that meant a missing cell in the file. */
  readonly na?: readonly string[];
  /** What a missing cell of each numeric column becomes. Without it, such a row is left unassigned. */
  readonly fill?: readonly number[];
  /** The sign or unit that each column was written with. */
  readonly units?: readonly (string | null)[];
  /** `null` under Gower's distance, which has `gower` instead. */
  readonly scaling: Scaling | null;
  readonly gower?: GowerCoding;
  readonly distance: Analysis['distance'];
  readonly model: ClusterModel;
}

/** The part of an analysis that assigns new rows. Store it with `JSON.stringify`. */
export function toModel(analysis: Analysis): SavedModel {
  const { k, columns, units, fill, scaling, gower, distance, model } = Object(analysis) as Analysis;
  if (!model)
    throw new InputError(`toModel: got ${describeValue(analysis)}. Pass the awaited result of analyze.`);
  if (distance === 'custom' || distance === 'precomputed') {
    throw new InputError(`toModel: a ${distance} distance cannot be saved. Analyse with a named distance.`);
  }
  return {
    formatVersion: FORMAT_VERSION,
    k,
    columns,
    ...(units && { units }),
    ...(fill && { fill }),
    scaling,
    ...(gower && { gower }),
    distance,
    model,
  };
}

const isListOf = (value: unknown, test: (item: never) => boolean, length?: number): boolean =>
  Array.isArray(value) && (length === undefined || value.length === length) && (value as never[]).every(test);

const isString = (value: unknown) => typeof value === 'string';

function brokenField({ columns, units, na, fill, scaling, gower, model }: SavedModel): string | undefined {
  const width = columns?.length;
  const isNumbers = (value: unknown) => isListOf(value, Number.isFinite, width);
  const isRow = (row: unknown) => (gower ? isListOf(row, () => true, width) : isNumbers(row));
  const isCoding = (coding: GowerCoding[number]) => isString(coding?.name);
  const holdsRows =
    model?.type === 'nearest' && isListOf(model.rows, isRow, model.clusters?.length) && model.rows.length > 0;
  const holdsFit = model?.type === 'fit' && isString(model.algorithm) && Object(model.fit) === model.fit;
  const checks = {
    columns: isListOf(columns, isString) && width > 0,
    units: units === undefined || isListOf(units, (unit) => unit === null || isString(unit), width),
    na: na === undefined || isListOf(na, isString),
    fill: fill === undefined || (gower ? isListOf(fill, Number.isFinite) : isNumbers(fill)),
    gower: gower === undefined || isListOf(gower, isCoding, width),
    scaling:
      gower !== undefined ||
      (isNumbers(scaling?.center) && isNumbers(scaling?.spread) && !scaling?.spread.includes(0)),
    model: (holdsRows || holdsFit) && isListOf(model.clusters, Number.isInteger),
  };
  return Object.entries(checks).find(([, passed]) => !passed)?.[0];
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

/** Checks a saved model, given as JSON text or already parsed. `name` is what messages call it. */
export function parseModel(json: unknown, name = 'parseModel'): SavedModel {
  const saved: SavedModel = Object(typeof json === 'string' ? parsed(json, name) : json);
  const { formatVersion } = saved;
  if (formatVersion > FORMAT_VERSION) {
    throw new InputError(
      `${name}: has formatVersion ${formatVersion}, but this release reads up to ${FORMAT_VERSION}. Upgrade clusterlens.`,
    );
  }
  if (formatVersion !== FORMAT_VERSION) {
    throw new InputError(
      `${name}: is not a model, because its formatVersion is ${describeValue(formatVersion)}. Save one with --model or toModel.`,
    );
  }
  const broken = brokenField(saved);
  if (broken)
    throw new InputError(`${name}: the model's "${broken}" field is damaged. Save the model again.`);
  return saved;
}
