import { countOf, formatScore, type StabilityResult } from '@clusterlens/core';
import { checkResult, stabilityBands } from '@clusterlens/core/internal';
import { groupAxis, groupColor, type Layer, spanning, TIP } from '../spec/encodings';
import { type ClusterPlotOptions, figure, openClusterCanvas, type PlotSpec } from '../spec/figure';
import { groupClusters } from '../summaries/groups';

const BAND_LABEL_WIDTH = 110;
const NARROWEST_BAR = 11;

/** Each cluster's mean Jaccard similarity under resampling, against the bands from unstable to very stable. */
export function stabilityPlot(
  result: Pick<StabilityResult, 'names' | 'sizes' | 'meanJaccard' | 'dissolved' | 'verdicts' | 'resamples'>,
  options: ClusterPlotOptions = {},
): PlotSpec {
  const canvas = openClusterCanvas('stabilityPlot', options);
  checkResult(
    canvas.who,
    result,
    ['sizes', 'meanJaccard', 'dissolved', 'verdicts'],
    'the result of bootstrapStability',
  );
  const { sizes, meanJaccard, dissolved, verdicts, resamples } = result;
  const width = canvas.width - BAND_LABEL_WIDTH;
  const grouping = groupClusters(
    canvas,
    sizes.map((size, c) => ({ label: result.names?.[c] ?? c, size })),
    Math.floor(width / NARROWEST_BAR),
  );
  const groups = grouping.groups.filter(({ kind }) => kind === 'cluster');
  const bars = groups.map(({ name, size }, group) => {
    const c = grouping.places.indexOf(group);
    const text = formatScore(meanJaccard[c]);
    const tip = `${name} (${countOf(size, 'row')}): ${text}, ${verdicts[c]}\nDissolved in ${dissolved[c]} of ${resamples} resamples`;
    return { group, jaccard: meanJaccard[c], text, tip };
  });
  const bands = stabilityBands.map(({ verdict, from }, band) => {
    const to = stabilityBands[band + 1]?.from ?? 1;
    return {
      verdict,
      from,
      to,
      middle: (from + to) / 2,
      shade: 0.15 * (1 - (band + 1) / stabilityBands.length),
    };
  });

  const { names, x } = groupAxis(canvas, groups, width);
  const ticks = [...bands.map(({ from }) => from), 1];
  const y = (field: string) =>
    spanning(field, [0, 1], { title: 'Mean Jaccard similarity', values: ticks, format: '.2f' });
  const step = width / groups.length;
  const { muted, neutral } = canvas.theme;
  const scores: Layer = {
    mark: { type: 'text', dy: -8, fontWeight: 'bold', aria: false },
    encoding: { x, y: y('jaccard'), text: { field: 'text' } },
  };
  return figure(
    canvas,
    {
      title: `Stability of each ${canvas.noun}`,
      notes: [
        `How closely each ${canvas.noun} came back in ${countOf(resamples, 'resample')} of the rows; 1 is exactly, every time.`,
        groups.length < sizes.length
          ? `Shows the ${groups.length} largest of ${countOf(sizes.length, canvas.noun)}.`
          : '',
      ],
      description: bars.map(({ tip }) => `${tip.split('\n')[0]}.`).join(' '),
      names: { groups: names },
    },
    {
      height: 240,
      data: { values: bars },
      layer: [
        {
          data: { values: bands },
          mark: { type: 'rect', color: neutral, aria: false },
          encoding: {
            y: y('from'),
            y2: { field: 'to' },
            opacity: { field: 'shade', type: 'quantitative', scale: null },
          },
        },
        {
          data: { values: bands },
          mark: { type: 'text', x: 'width', dx: 8, align: 'left', color: muted, aria: false },
          encoding: { y: y('middle'), text: { field: 'verdict' } },
        },
        {
          mark: { type: 'bar', size: Math.min(56, 0.7 * step) },
          encoding: { x, y: y('jaccard'), color: groupColor(groups), ...TIP },
        },
        ...(step > 26 ? [scores] : []),
      ],
    },
  );
}
