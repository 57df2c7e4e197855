import { type ChooseKResult, countOf } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { kAxis, kTargets } from '../spec/curve';
import { quantity } from '../spec/encodings';
import { figure, openCanvas, type PlotOptions, type PlotSpec } from '../spec/figure';

type Vote = Pick<ChooseKResult, 'k' | 'ks' | 'tally' | 'metrics'>;

function outcome({ tally }: Vote): string {
  if (tally.length === 0) return 'No index could vote.';
  const [first, second] = tally;
  const total = countOf(
    tally.reduce((sum, { voters }) => sum + voters.length, 0),
    'vote',
  );
  const lead = `k = ${first.k} has ${first.voters.length} of ${total}`;
  if (!second) return `${lead}.`;
  if (second.voters.length === first.voters.length) return `${lead}, and ties with k = ${second.k}.`;
  return `${lead}, ahead of k = ${second.k} with ${second.voters.length}.`;
}

/** How many indices vote for each k. Tooltips name them. */
export function votesPlot(result: Vote, options: PlotOptions = {}): PlotSpec {
  const canvas = openCanvas('votesPlot', options);
  checkResult(canvas.who, result, ['k', 'ks', 'tally', 'metrics'], 'the result of chooseK');
  const { tally, metrics } = result;
  const ks = [...new Set([...tally.map(({ k }) => k), ...result.ks])].sort((a, b) => a - b);
  const titles = new Map(metrics.map(({ id, title }) => [id, title]));
  const values = ks.map((k) => {
    const voters = tally.find((entry) => entry.k === k)?.voters.map((id) => titles.get(id) ?? id) ?? [];
    const tip = [`k = ${k}`, countOf(voters.length, 'vote'), ...voters].join('\n');
    return { k, votes: voters.length, picked: k === result.k, tip };
  });
  const { theme, width } = canvas;
  const most = Math.max(1, ...values.map(({ votes }) => votes));
  const x = kAxis(ks);
  const y = {
    ...quantity('votes'),
    scale: { domain: [0, most * 1.1], nice: false },
    axis: { title: 'Votes', tickCount: Math.min(5, most) },
  };
  return figure(
    canvas,
    {
      title: 'The vote across indices',
      notes: [outcome(result)],
      description: tally.map(({ k, voters }) => `k = ${k}: ${countOf(voters.length, 'vote')}.`).join(' '),
    },
    {
      height: 230,
      data: { values },
      layer: [
        {
          mark: { type: 'bar', size: Math.min(56, (0.7 * (width - 50)) / ks.length), aria: false },
          encoding: {
            x,
            y,
            color: { condition: { test: 'datum.picked', value: theme.accent }, value: theme.neutral },
          },
        },
        {
          transform: [{ filter: 'datum.votes' }],
          mark: { type: 'text', dy: -8, fontWeight: 'bold', aria: false },
          encoding: { x, y, text: { field: 'votes' } },
        },
        kTargets(ks, width - 50),
      ],
    },
  );
}
