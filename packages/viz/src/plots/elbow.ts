import { type ChooseKResult, InputError, pickRules, type Series } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { checkList } from '../checks';
import { curveLayers, curveRows, listValues, pickLabel } from '../spec/curve';
import { figure, openCanvas, type PlotOptions, type PlotSpec } from '../spec/figure';

/** The options of {@link elbowPlot}. */
export interface ElbowPlotOptions extends PlotOptions {
  /** The k to mark. By default the vote of `wcss`, or the largest second difference of a bare curve's logarithm. */
  k?: number;
}

const NAME = 'Within-cluster sum of squares';

/** A fall to 0 is the elbow, unless it comes only at the end, where each row may be its own cluster. */
const elbowOf = ({ ks, values }: Series): number | null =>
  ks[values.slice(0, -1).indexOf(0)] ??
  pickRules.elbow.choose({ ks, values: values.map((value) => (value ? Math.log(value) : null)) });

/** The within-cluster sum of squares against k, with the elbow marked. */
export function elbowPlot(
  curve: Pick<ChooseKResult, 'ks' | 'scores' | 'votes'> | Series,
  options: ElbowPlotOptions = {},
): PlotSpec {
  const canvas = openCanvas('elbowPlot', options, [], {
    k: { type: 'integer', min: 1, description: 'The k to mark' },
  });
  checkResult(canvas.who, curve, ['ks'], 'the result of chooseK, or { ks, values }');
  const { ks } = curve;
  const values = 'scores' in curve ? curve.scores.wcss : curve.values;
  if (!values?.length) {
    throw new InputError(
      'elbowPlot: got no sums of squares. Give chooseK the metric wcss, or pass { ks, values }.',
    );
  }
  checkList(canvas.who, 'values', values, ks.length, 'k');
  const pick = options.k ?? ('votes' in curve ? curve.votes.wcss : elbowOf({ ks, values }));
  if (options.k && !ks.includes(options.k)) {
    throw new InputError(`elbowPlot: k is ${pick}, which is not on the curve. Choose from ${ks.join(', ')}.`);
  }
  const series = { name: NAME, ks, values, pick };
  const { theme, width } = canvas;
  return figure(
    canvas,
    {
      title: 'The elbow curve',
      notes: [
        'More clusters always fit more tightly.',
        pick === null ? 'This curve has no elbow.' : `The gain slows after k = ${pick}.`,
      ],
      description: `${NAME}: ${listValues(series)}.`,
    },
    {
      height: 230,
      data: { values: curveRows(series) },
      layer: [...curveLayers(theme, ks, width - 50, { title: NAME }), pickLabel(theme, ks, `Elbow: ${pick}`)],
    },
  );
}
