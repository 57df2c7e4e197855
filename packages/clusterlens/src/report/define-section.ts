import type { Analysis, AnalyzeInput } from '@clusterlens/auto';
import { describeValue, formatNumber, InputError, PluginError } from '@clusterlens/core';
import type { PlotOptions, PlotSpec } from '@clusterlens/viz';
import { drawFigures } from './figures/markup';
import { type Column, type Content, html, table } from './html';

/** A paragraph, a table with one record per line, or a plot at the width that it is given. Text is never read as markup. */
export type SectionBlock =
  | string
  | { readonly table: readonly Readonly<Record<string, string | number | null>>[] }
  | { readonly plot: (options: Pick<PlotOptions, 'width'>) => PlotSpec };

/** What {@link defineSection} takes. */
export interface SectionDefinition {
  readonly id: string;
  /** Its heading. */
  readonly title: string;
  /** What it holds. With no blocks, it is left out. `input` is whole, with any excluded columns. */
  content(report: {
    analysis: Analysis;
    input: AnalyzeInput;
  }): readonly SectionBlock[] | Promise<readonly SectionBlock[]>;
}

/** A section that a plugin adds to the report. */
export interface ReportSection extends SectionDefinition {
  readonly kind: 'section';
}

/**
 * Makes a section for the report. Pass it to `renderReport` in `sections`, or export it from a module given to `--plugin`.
 * @param definition Its `id`, `title` and `content`.
 * @example
 * const owners = defineSection({ id: 'owners', title: 'Who to ask', content: () => ['Ask the sales team.'] });
 */
export function defineSection(definition: SectionDefinition): ReportSection {
  const { id, title, content } = definition ?? {};
  if (!id || typeof id !== 'string' || typeof title !== 'string' || typeof content !== 'function')
    throw new InputError(`defineSection: ${id || 'a section'} needs an id, a title and a content function.`);
  return { kind: 'section', id, title, content };
}

/** Whether `value` was made by {@link defineSection}. */
export const isSection = (value: unknown): value is ReportSection => Object(value).kind === 'section';

function blockOf(block: SectionBlock, name: string): Content | Promise<Content> {
  if (typeof block === 'string') return html`<p>${block}</p>`;
  if ('plot' in block) return drawFigures([{ name, draw: block.plot }]);
  const columns = Object.keys(block.table[0] ?? {}).map(
    (heading): Column<(typeof block.table)[number]> => [
      heading,
      ({ [heading]: cell }) => (typeof cell === 'number' ? formatNumber(cell, 4) : cell?.toString()),
      typeof block.table[0][heading] === 'number' ? 'number' : undefined,
    ],
  );
  return table(block.table, columns);
}

/** The sections of plugins, in the order given. */
export async function pluginSections(
  sections: readonly ReportSection[],
  analysis: Analysis,
  input: AnalyzeInput,
): Promise<Content> {
  if (!Array.isArray(sections) || !sections.every(isSection))
    throw new InputError(
      `renderReport: sections is ${describeValue(sections)}. Pass a list of what defineSection returns.`,
    );
  const drawn: Content[] = [];
  for (const { id, title, content } of sections) {
    try {
      const blocks: Content[] = [];
      for (const block of await content({ analysis, input }))
        blocks.push(await blockOf(block, `${id}-${blocks.length + 1}`));
      drawn.push(blocks.length > 0 && html`<section><h2>${title}</h2>${blocks}</section>`);
    } catch (cause) {
      throw new PluginError(`renderReport: the section ${id} failed. ${cause}`, { cause });
    }
  }
  return drawn;
}
