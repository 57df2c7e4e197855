import { type Data, type Registry, toFloatRows, UNASSIGNED } from '@clusterlens/core';
import type { Column } from '@clusterlens/core/tables';
import type { AnalyzeInput } from '../result';
import { isListOf } from './check-model';
import type { Reach, SavedModel } from './format';
import { leadingSteps } from './leading-steps';
import { placeInput } from './predict-clusters';
import { judgeRows } from './reach';
import { parseModel } from './saved-model';

/** Without a baseline, a cell is unusual this many of the scaling's spreads from its centre. */
const SPREADS = { standard: 10, range: 3, robust: 100, none: Infinity };

/** What {@link predictDetails} says of each row. */
export interface Prediction {
  /** As `predictClusters` gives them. */
  labels: Int32Array;
  /**
   * 1 − a / b, where a is the distance to its cluster and b to the next: 1 at the heart of its own, and 0 from halfway
   * to another. 0 for a row in no cluster, and NaN where a model of version 1 cannot tell.
   */
  strengths: Float64Array;
  /** Whether it is unlike every cluster, or has a cell far outside its column's range. About 1% of ordinary rows are. */
  unusual: boolean[];
}

type Fences = readonly [low: number, high: number];

/** The limits of each of the model's columns. A model of version 1 has only its scaling to go by. */
function fencesOf({ baseline, columns, transforms }: SavedModel): (Fences | undefined)[] {
  if (baseline) {
    const summaries = new Map(baseline.columns.map((summary) => [summary.column, summary]));
    return columns.map((name) => Object(summaries.get(name)).fences);
  }
  const { scaling, gower } = leadingSteps(transforms, columns.length);
  const around = (centre: number, reach: number): Fences => [centre - reach, centre + reach];
  return (
    gower?.map((coding) =>
      'range' in coding ? around(coding.min, SPREADS.range * coding.range) : undefined,
    ) ?? scaling.center.map((centre, j) => around(centre, SPREADS[scaling.method] * scaling.spread[j]))
  );
}

/** The points that stand for the clusters in a model without a reach, as of version 1, if it has any. */
function reachOfFit({ fit }: SavedModel): Reach | undefined {
  const { clusters, columns } = fit;
  if (fit.type === 'prototypes') return { anchors: fit.prototypes, clusters };
  const isRow = (row: unknown) => isListOf(row, Number.isFinite, columns);
  const anchors = Object.values(fit.state).find((value) => isListOf(value, isRow, clusters.length));
  return anchors ? { anchors: anchors as number[][], clusters } : undefined;
}

/** Flags rows by their cells as they were written, since a logarithm or an imputation would hide a wild one. */
function flagCells(fences: (Fences | undefined)[], input: Column[] | Data, unusual: boolean[]): void {
  if (!fences.some(Boolean)) return;
  const isColumns = Array.isArray(input) && 'kind' in Object(input[0]);
  const plain = isColumns ? undefined : toFloatRows(input as Data, 'predictDetails');
  for (const [j, [low, high] = []] of fences.entries()) {
    if (low === undefined || high === undefined) continue;
    const cells = plain?.data.subarray(j) ?? (input as Column[])[j].values;
    const stride = plain?.columns ?? 1;
    for (let row = 0; row < unusual.length; row++) {
      const cell = cells[row * stride];
      if (typeof cell === 'number' && (cell < low || cell > high)) unusual[row] = true;
    }
  }
}

/**
 * Assigns new rows to a saved model's clusters, and says how well each belongs.
 * @param model What `toModel` or `parseModel` gave, in this release or an earlier one.
 * @param input What `predictClusters` takes.
 * @param options The `registry` that holds the model's plugins, if they are not built in.
 * @example
 * const { labels, strengths, unusual } = predictDetails(toModel(analysis), newCustomers);
 */
export function predictDetails(
  model: SavedModel,
  input: AnalyzeInput,
  { registry }: { registry?: Registry } = {},
): Prediction {
  const saved = parseModel(model, 'predictDetails');
  const { labels, placed, columns } = placeInput(saved, input, registry);
  const reach = saved.baseline?.reach ?? reachOfFit(saved);
  const strengths = new Float64Array(labels.length).map((_, row) =>
    reach || labels[row] === UNASSIGNED ? 0 : Number.NaN,
  );
  const unusual: boolean[] = new Array(labels.length).fill(false);
  flagCells(fencesOf(saved), columns ?? (input as Data), unusual);
  if (reach && placed) {
    judgeRows(reach, placed, (at, strength, isUnusual) => {
      const row = placed.rows[at];
      // The strength would come from a cell that was put in the wild one's place.
      strengths[row] = unusual[row] ? 0 : strength;
      unusual[row] ||= isUnusual;
    });
  }
  return { labels, strengths, unusual };
}
