import { renderSvg } from '@clusterlens/viz';
import { type Content, html } from '../html';
import type { FigurePlan } from './drawing';

const WIDTH = { page: 888, phone: 364 };

/** Figures that read well at half the page's width, unless there are many clusters. */
const SMALL_FIGURES = ['votes', 'elbow', 'gap', 'flow'];
const TOOLTIP = /<title>[^<]*<\/title>/g;

/** Draws figures for the page. Each is drawn again for a phone, since text that shrank with it could not be read. */
export async function drawFigures(
  plans: readonly Pick<FigurePlan, 'name' | 'draw'>[],
  isCrowded = true,
): Promise<Content> {
  const small = isCrowded ? [] : plans.filter(({ name }) => SMALL_FIGURES.includes(name));
  const paired = small.slice(0, small.length - (small.length % 2));
  const figures: Content[] = [];
  for (const plan of plans) {
    const isHalf = paired.includes(plan);
    const wide = await renderSvg(plan.draw({ width: isHalf ? WIDTH.page / 2 : WIDTH.page }));
    const narrow = (await renderSvg(plan.draw({ width: WIDTH.phone }))).replace(TOOLTIP, '');
    figures.push(html`<figure id="${plan.name}" class="${isHalf && 'half'}">
      <div class="wide">${{ markup: wide }}</div><div class="narrow">${{ markup: narrow }}</div>
    </figure>`);
  }
  return figures.length > 0 && html`<div class="figures">${figures}</div>`;
}
