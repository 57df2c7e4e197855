import { InputError } from '@clusterlens/core';
import { contingencyTable } from '@clusterlens/core-linalg';
import * as viz from '@clusterlens/viz';
import { compile } from 'vega-lite';
import { describe, expect, it, vi } from 'vitest';
import { blobs } from '#fixtures';
import { chainOf, sweepOf } from './plotted';

/** What each plot takes, for data in which the first column, row, cluster, class and metric are called `name`. */
function inputsOf(points, numbers, name = 'x') {
  const { rows } = points;
  const labels = Array.from(numbers, (c) => (c === 0 ? name : `c${c}`));
  const columns = Array.from({ length: points.columns }, (_, j) => (j === 0 ? name : `x${j}`));
  const scatter = { columns, classes: labels, rowNames: labels };
  const flat = { data: points.data.slice(0, 2 * rows), rows, columns: 2 };
  const curve = { id: 'wcss', title: name, values: [9, 3, 2], vote: 3 };
  const sweep = {
    ...sweepOf([2, 3, 4], [curve]),
    fits: [numbers, labels, numbers].map((labels) => ({ labels })),
  };
  const clusters = [name, 'c1', 'c2'].map((label) => ({ label, size: rows / 3, mean: 0.5 }));
  const widths = new Float64Array(rows).map((_, i) => Math.sin(i));
  const matrixRows = numbers.slice(0, 300).map((_, i) => i);
  const matrix = new Float32Array(matrixRows.length ** 2).fill(0.5);
  return {
    elbowPlot: [sweep, { title: name }],
    metricsPlot: [sweep, {}],
    votesPlot: [sweep, {}],
    flowPlot: [sweep, {}],
    gapPlot: [
      { ks: [1, 2], gap: [0, 1], se: [0.1, 0.1], picks: { firstmax: 2 }, rule: 'firstmax', references: 9 },
      { title: name },
    ],
    silhouettePlot: [{ mean: 0.5, widths, labels: numbers, clusters }, {}],
    stabilityPlot: [
      { sizes: [rows], meanJaccard: [1], dissolved: [0], verdicts: ['very stable'], resamples: 9 },
      { title: name },
    ],
    consensusPlot: [{ labels, matrixRows, matrix, rowStability: widths, pac: 1, resamples: 9 }, {}],
    contingencyPlot: [contingencyTable(labels, labels), {}],
    dendrogramPlot: [chainOf(rows), { k: 1, rowNames: labels }],
    pcaPlot: [points, labels, scatter],
    umapPlot: [flat, labels, { classes: labels }],
    geoPlot: [flat, numbers, { clusterNames: [name] }],
    curvesPlot: [points, labels, { columns }],
    heatMapPlot: [points, labels, { columns, rowTree: chainOf(rows), annotations: { [name]: labels } }],
    levelsPlot: [
      [numbers.map((c) => c % 2), numbers].map((labels, at) => ({ k: at + 2, labels })),
      { clusterNames: [name] },
    ],
    pairPlot: [points, labels, scatter],
    profilePlot: [points, labels, { columns }],
    parallelCoordinatesPlot: [points, labels, { columns }],
  };
}

const small = blobs({ rows: 12 });
const points = { data: Float64Array.from(small.data.flat()), rows: 12, columns: 2 };
const plain = inputsOf(points, small.labels);
const large = inputsOf(
  { data: new Float64Array(300_000).map((_, at) => Math.sin(at)), rows: 60_000, columns: 5 },
  new Int32Array(60_000).map((_, row) => row % 3),
);

const withOptions = (inputs, options) => [...inputs.slice(0, -1), { ...inputs.at(-1), ...options }];
const widthOf = (svg) => Number(/ width="(\d+)"/.exec(svg)[1]);
const textOf = (svg) =>
  svg
    .replace(/<[^>]*>/g, '\n')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&');

/** Everything in a Vega spec that is evaluated or used as a path. */
function codeIn(vega) {
  const code = [];
  JSON.stringify(vega, (key, value) => {
    if (['signal', 'expr', 'test', 'update', 'field', 'as'].includes(key) && typeof value === 'string')
      code.push(value);
    return key === 'values' ? undefined : value;
  });
  return code.join('\n');
}

const plots = Object.entries(viz).filter(([name]) => name.endsWith('Plot'));

describe.each(plots)('%s', (id, plot) => {
  it('is plain JSON that renders without warnings, with a description and tooltips', async () => {
    const warn = vi.spyOn(console, 'warn');
    const spec = plot(...plain[id]);
    const copy = JSON.parse(JSON.stringify(spec));
    const svg = await viz.renderSvg(spec);
    expect(spec).toEqual(copy);
    expect(warn).not.toHaveBeenCalled();
    warn.mockRestore();
    expect(svg).toMatch(/^<svg role="img" aria-label="[^"]{40,}"/);
    expect(svg).toContain('<title>');
    expect(svg).not.toMatch(/NaN|undefined| id=/);
    expect(svg).not.toMatch(/<style| style=/); // A content security policy may forbid them.
  });

  it.each(['Sepal.Length', 'size [mm]', '"a\\b"', '<script>', '__proto__', 'constructor', "$& it's"])(
    'draws %s as typed',
    async (name) => {
      const spec = plot(...inputsOf(points, small.labels, name)[id]);
      const svg = await viz.renderSvg(spec);
      expect(
        textOf(svg)
          .split('\n')
          .some((line) => line.includes(name)),
      ).toBe(true);
      expect(svg).not.toContain('<script');
      expect(codeIn(compile(spec).spec)).not.toContain(name);
    },
  );

  it.each([320, 900])('keeps to a width of %i, in the dark theme too', async (width) => {
    const svg = await viz.renderSvg(plot(...withOptions(plain[id], { width, theme: 'dark' })));
    expect(widthOf(svg)).toBeLessThanOrEqual(width);
    expect(svg).toContain('fill="#161b22"');
  });

  it('stays under 2 MB for large data', async () => {
    expect((await viz.renderSvg(plot(...large[id]))).length).toBeLessThan(1.5e6);
  });

  it('refuses an unknown option, and input of the wrong kind', () => {
    expect(() => plot(...withOptions(plain[id], { widht: 500 }))).toThrow(
      `${id}: there is no option "widht"`,
    );
    for (const wrong of [undefined, {}, Promise.resolve()]) expect(() => plot(wrong)).toThrow(InputError);
  });
});

describe('renderSvg', () => {
  it("compiles no code, so a page needs no 'unsafe-eval'", async () => {
    await viz.renderSvg(viz.elbowPlot(...plain.elbowPlot));
    const compiler = vi.spyOn(globalThis, 'Function');
    for (const [id, plot] of plots) await viz.renderSvg(plot(...plain[id]));
    expect(compiler).not.toHaveBeenCalled();
    compiler.mockRestore();
  });

  it('tells a page which k was clicked', async () => {
    const svg = await viz.renderSvg(viz.elbowPlot(...plain.elbowPlot));
    expect(svg.match(/data-k="\d+"/g)).toEqual(['data-k="2"', 'data-k="3"', 'data-k="4"']);
  });

  it('replaces characters that XML cannot hold', async () => {
    expect(await viz.renderSvg(viz.elbowPlot(plain.elbowPlot[0], { title: 'a\u0001b' }))).toContain(
      '>a\ufffdb<',
    );
  });

  it.each([
    ['one row', [[1, 2, 3]], [0]],
    [
      'equal rows',
      [
        [1, 1, 1],
        [1, 1, 1],
        [1, 1, 1],
      ],
      [0, 0, 1],
    ],
    ['one column of noise', [[1], [2]], [-1, -1]],
  ])('draws %s', async (_, data, labels) => {
    for (const plot of [viz.pcaPlot, viz.pairPlot, viz.profilePlot, viz.parallelCoordinatesPlot]) {
      expect(await viz.renderSvg(plot(data, labels))).not.toMatch(/NaN|undefined|Infinity/);
    }
  });

  it('rejects a spec that fails while it is drawn, where Vega would only log', async () => {
    const spec = {
      data: { values: [{ a: null }] },
      transform: [{ calculate: 'datum.a.b', as: 'x' }],
      mark: 'point',
      encoding: { x: { field: 'x' } },
    };
    await expect(viz.renderSvg(spec)).rejects.toThrow(/^renderSvg: .*reading 'b'/);
    await expect(viz.renderSvg({})).rejects.toThrow(/^renderSvg: .*Invalid specification/);
  });

  it("leaves the measuring of a host's own Vega charts alone", async () => {
    await viz.renderSvg(viz.elbowPlot(...plain.elbowPlot));
    const { textMetrics } = await import('vega');
    const item = { font: 'serif', fontSize: 10 };
    expect(textMetrics.width(item, 'illicit')).toBe(textMetrics.estimateWidth(item, 'illicit'));
    expect(textMetrics.width({ ...item, limit: 20 }, 'illicit')).toBe(20);
  });
});

describe('renderPng', () => {
  it('draws at twice the size', async () => {
    const png = Buffer.from(await viz.renderPng(viz.elbowPlot(...plain.elbowPlot)));
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1280]);
  });
});
