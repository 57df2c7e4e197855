import { describeValue, InputError } from '@clusterlens/core';
import type { TopLevelSpec } from 'vega-lite';
import { escapeMarkup } from './markup';
import { drawWithVega } from './vega';

// Vega escapes <, > and " in every value, so these patterns meet only its own markup.
const MARK =
  /<(path|line|text) aria-label="([^"]*)" role="graphics-symbol"(?: aria-roledescription="[^"]*")?([^>]*?)(?:\/>|>([^<]*)<\/\1>)/g;
const GEOMETRY = / (?:d|transform|x2|y2)="[^"]*"/g;
const NOT_IN_XML = /[^\t\n\r\x20-\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]/gu;

/** A mark's label becomes its `<title>`, which browsers show as a tooltip with no script. */
function withTooltip(_: string, tag: string, tip: string, attributes: string, text = ''): string {
  const k = /^k = (\d+)&#xA;/.exec(tip)?.[1];
  return `<${tag}${attributes}${k ? ` data-k="${k}"` : ''}>${text}<title>${tip}</title></${tag}>`;
}

const withRoundedGeometry = (tag: string): string =>
  tag.replace(GEOMETRY, (attribute) =>
    attribute.replace(/\d+\.\d{3,}(?:e-\d+)?/g, (number) => String(Math.round(100 * Number(number)) / 100)),
  );

/**
 * Draws a spec as standalone SVG, in Node, a page or a worker. Vega is loaded on the first call.
 * @param spec What a plot function gave.
 * @example
 * await writeFile('tree.svg', await renderSvg(dendrogramPlot(hierarchical(data).tree)));
 */
export async function renderSvg(spec: TopLevelSpec): Promise<string> {
  if (typeof spec !== 'object' || spec === null) {
    throw new InputError(`renderSvg: the spec is ${describeValue(spec)}. Pass what a plot function returns.`);
  }
  const svg = await drawWithVega(spec);
  const label = `role="img" aria-label="${escapeMarkup(spec.description ?? '')}"`;
  return svg
    .replace(MARK, withTooltip)
    .replace(/<[^>]+>/g, withRoundedGeometry)
    .replace('<svg ', () => `<svg ${label} `)
    .replace(NOT_IN_XML, '\ufffd');
}
