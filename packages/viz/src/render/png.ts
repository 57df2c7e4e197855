import { checkOptions, InputError } from '@clusterlens/core';
import type { TopLevelSpec } from 'vega-lite';
import { renderSvg } from './svg';

/** Held in a variable, so that bundlers leave this native, optional package alone. */
const RASTERIZER = '@resvg/resvg-js';

/**
 * Draws a spec as PNG, at `scale` times its size (2 by default). Needs Node and the package `@resvg/resvg-js`.
 * @param spec What a plot function gave.
 * @param options The `scale`, in pixels per point.
 * @example
 * await writeFile('tree.png', await renderPng(dendrogramPlot(hierarchical(data).tree)));
 */
export async function renderPng(spec: TopLevelSpec, options?: { scale?: number }): Promise<Uint8Array> {
  const { scale } = checkOptions(
    'renderPng',
    { scale: { type: 'number', above: 0, max: 8, default: 2, description: 'Pixels per unit of the plot' } },
    options,
  );
  const { Resvg }: typeof import('@resvg/resvg-js') = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ RASTERIZER
  ).catch((cause) => {
    throw new InputError(
      `renderPng: PNG needs an optional package. Run "npm install ${RASTERIZER}", or use SVG.`,
      { cause },
    );
  });
  return new Resvg(await renderSvg(spec), { fitTo: { mode: 'zoom', value: scale } }).render().asPng();
}
