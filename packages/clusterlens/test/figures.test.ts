import {
  analysisFigures,
  analyze,
  dendrogramPlot,
  hierarchical,
  readTable,
  renderReport,
  renderSvg,
} from 'clusterlens';
import { describe, expect, it } from 'vitest';
import { blobs, fixturePath } from '#fixtures';

/** The report and every figure, as the spec and as SVG. */
async function shared(input, options) {
  const analysis = await analyze(input, { k: 3, ...options });
  const specs = analysisFigures(analysis, input).map(({ spec }) => spec);
  return { report: await renderReport(analysis, input), specs };
}

const printed = (markup) => markup.replace(/<title>[^<]*<\/title>|<[^>]*>/g, ' ');

describe('what a report and its figures give away', () => {
  it.each([{}, { exclude: ['email'] }])('is no address, with %j', async (options) => {
    const files = await shared(await readTable(fixturePath('faults/people.csv')), options);
    expect(JSON.stringify(files)).not.toContain('@example');
  });

  const records = blobs({ rows: 150 }).data.map(([x, y], row) => ({ name: `Kim${row}son`, x, y }));
  const namesIn = (text) => new Set(text.match(/Kim\d+son/g));

  it('is nothing from an excluded column', async () => {
    expect(JSON.stringify(await shared(records, { exclude: ['name'] }))).not.toContain('Kim');
  });

  it('is only the names that it prints', async () => {
    const { report, specs } = await shared(records, {});
    expect(namesIn(printed(report)).size).toBeGreaterThan(0);
    expect(namesIn(report)).toEqual(namesIn(printed(report)));
    for (const spec of specs)
      expect(namesIn(JSON.stringify(spec))).toEqual(namesIn(printed(await renderSvg(spec))));
  });
});

describe('the leaves of a dendrogram', () => {
  const { tree } = hierarchical([[0], [1], [5]], { k: 2 });

  it('are numbered from 1', async () => {
    expect(
      printed(await renderSvg(dendrogramPlot(tree)))
        .match(/Row \d/g)
        .sort(),
    ).toEqual(['Row 1', 'Row 2', 'Row 3']);
  });

  it('hold no more of a long name than they show', () => {
    const rowNames = ['a', 'b', 'Kim Lee, 12 Long Street, Springfield'];
    expect(JSON.stringify(dendrogramPlot(tree, { rowNames, width: 360 }))).not.toContain('Springfield');
  });
});
