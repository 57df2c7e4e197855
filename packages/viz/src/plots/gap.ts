import { countOf, type GapResult, type GapRule } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { curveLayers, curveRows, kAxis, listValues, pickLabel } from '../spec/curve';
import { quantity } from '../spec/encodings';
import { figure, openCanvas, type PlotOptions, type PlotSpec } from '../spec/figure';

/** The options of {@link gapPlot}. */
export interface GapPlotOptions extends PlotOptions {
  /** The rule whose pick is marked. By default, the result's own. */
  rule?: GapRule;
}

const RULES: Record<GapRule, string> = {
  Tibs2001SEmax: 'the first k that the next does not beat by a standard error',
  firstSEmax: 'the first k within a standard error of the first peak',
  globalSEmax: 'the first k within a standard error of the highest peak',
  firstmax: 'the first peak',
  globalmax: 'the highest peak',
};

/** The gap statistic against k, with error bars and the pick of a rule. */
export function gapPlot(result: GapResult, options: GapPlotOptions = {}): PlotSpec {
  const canvas = openCanvas('gapPlot', options, [], {
    rule: { type: 'choice', choices: Object.keys(RULES), description: 'The rule whose pick is marked' },
  });
  checkResult(canvas.who, result, ['ks', 'gap', 'se', 'picks'], 'the result of gapStatistic');
  const { ks, gap, se, picks, references } = result;
  const rule = options.rule ?? result.rule;
  const curve = { name: 'Gap', ks, values: gap, errors: se, pick: picks[rule] };
  const { theme, width } = canvas;
  return figure(
    canvas,
    {
      title: 'The gap statistic',
      notes: [
        `How much tighter the clusters are than in ${countOf(references, 'random data set')}, ± one standard error.`,
        `The pick is ${RULES[rule]}.`,
      ],
      description: `The pick is k = ${curve.pick}. Gap: ${listValues(curve)}.`,
    },
    {
      height: 230,
      data: { values: curveRows(curve) },
      layer: [
        {
          mark: { type: 'rule', color: theme.neutral, strokeWidth: 1.5, aria: false },
          encoding: { x: kAxis(ks), y: quantity('low'), y2: { field: 'high' } },
        },
        ...curveLayers(theme, ks, width - 50, { title: 'Gap' }),
        pickLabel(theme, ks, `Pick: ${curve.pick}`),
      ],
    },
  );
}
