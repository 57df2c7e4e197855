import { clusterColor, pcaPlot } from '@clusterlens/viz';
import { describe, expect, it } from 'vitest';
import { blobs, expectClose } from '#fixtures';
import { iris, namesOf, plotted, subtitleOf } from './plotted';

const colorsOf = (spec) => spec.layer[0].encoding.color.scale.range;
const line = (labels) =>
  pcaPlot(
    labels.map((_, i) => [i]),
    labels,
  );

describe('pcaPlot', () => {
  it("places rows where R's prcomp does, up to sign", () => {
    const spec = pcaPlot(iris.data, iris.labels, { columns: iris.columns });
    const [{ x, y }] = plotted(spec, 'group');
    expectClose([Math.abs(x), Math.abs(y)], [2.68412562597, 0.319397246585]);
    expect(spec.layer[0].encoding.x.axis.title).toBe('Component 1 (92%), mostly Petal.Length');
  });

  it('draws a far row at the edge and says so, unless it is a cluster of its own', () => {
    const data = [...iris.data, [500, 3, 400, 1]];
    const widthOf = (spec) => Math.max(...plotted(spec, 'group').map(({ x }) => Math.abs(x)));
    const spec = pcaPlot(data, [...iris.labels, 0]);
    expect(subtitleOf(spec)).toContain('farther out: 1 row');
    expect(widthOf(spec)).toBeLessThan(10);
    expect(widthOf(pcaPlot(data, [...iris.labels, 3]))).toBeGreaterThan(500);
  });

  it('draws two columns as they are', () => {
    const { data, labels } = blobs();
    expect(plotted(pcaPlot(data, labels), 'group').map(({ x, y }) => [x, y])).toEqual(data);
  });

  it('samples large data, says so, and keeps a tiny cluster', () => {
    const { data, labels } = blobs({ rows: 30_000 });
    const spec = pcaPlot(data, labels.fill(3, 0, 3));
    expect(subtitleOf(spec)).toMatch(/sample of 2,50\d of the 30,000 rows/);
    expect(plotted(spec, 'group').filter(({ group }) => group === 3)).toHaveLength(2);
  });

  it('colours a cluster by its number whichever others are there, and noise grey', () => {
    const spec = line([-1, 5, 2, -2]);
    expect(namesOf(spec).groups).toEqual(['Cluster 2', 'Cluster 5', 'Noise']);
    expect(colorsOf(spec)).toEqual([clusterColor(2), clusterColor(5), '#aaaaaa']);
    expect(subtitleOf(spec)).toContain('Leaves out 1 row without a label');
  });

  it('gives a hundred clusters a colour and a tag each, and joins the smallest beyond 200', () => {
    const labels = Array.from({ length: 230 }, (_, i) => i);
    const grid = labels.slice(0, 100);
    const hundred = pcaPlot(
      grid.map((i) => [i % 10, Math.floor(i / 10)]),
      grid,
    );
    expect(new Set(colorsOf(hundred)).size).toBe(100);
    expect(plotted(hundred.layer[2], 'text')).toHaveLength(100);
    expect(subtitleOf(line(labels))).toContain('31 smallest clusters are drawn as one');
  });
});
