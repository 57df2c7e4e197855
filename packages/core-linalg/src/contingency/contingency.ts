import {
  type Comparison,
  type ContingencyTable,
  type EncodedLabels,
  encodeLabels,
  type Labels,
} from '@clusterlens/core';
import { assignedOnly } from './assigned-only';
import { tallySmallLabels } from './small-labels';
import { type Tally, tableOf, tallyByRow } from './tally';

/** Codes follow first appearance, as a tally's own numbers do, so only the names need putting back. */
function tallyCodes(truth: EncodedLabels, predicted: EncodedLabels, weights?: Float64Array): Tally {
  const tally = !weights && tallySmallLabels(truth.labels, predicted.labels);
  if (!tally) return tallyByRow(truth, predicted, weights);
  return {
    ...tally,
    rows: { ...tally.rows, names: truth.names },
    columns: { ...tally.columns, names: predicted.names },
  };
}

/** The table of two labellings whose lengths have been checked. */
export function crossTabulate(
  who: string,
  truth: Labels,
  predicted: Labels,
  weights?: Float64Array,
): ContingencyTable {
  const table = tableOf(
    (!weights && tallySmallLabels(truth, predicted)) ||
      tallyCodes(encodeLabels(truth, who, false), encodeLabels(predicted, who, false), weights),
  );
  return assignedOnly(who, table);
}

/** The statistic that feeds every extrinsic metric: `comparison.use(contingency)`. */
export const contingency = ({ who, given }: Comparison): ContingencyTable =>
  'cells' in given ? given : crossTabulate(who, ...given);
