import { type Analysis, type AnalyzeInput, builtInRegistry, describeAnalysis } from '@clusterlens/auto';
import { checkOptions, type Registry } from '@clusterlens/core';
import { isTable } from '@clusterlens/data';
import { renderSvg } from '@clusterlens/viz';
import { type FigurePlan, planFigures } from './figures';
import { type Content, html } from './html';
import { agreementSection } from './sections/agreement';
import { answerSection } from './sections/answer';
import { clustersSection } from './sections/clusters';
import { evidenceSection } from './sections/evidence';
import { methodSection } from './sections/method';
import { trustSection } from './sections/trust';
import { STYLE } from './style';
import { type SubjectOptions, subjectOf } from './subject';

/** The options of {@link renderReport}. */
export interface ReportOptions extends SubjectOptions {
  /** The line above the answer. By default it names the table. */
  title?: string;
  /** The command that repeats the run. By default, the call to `analyze`. */
  command?: string;
  /** Where the titles of metrics are looked up: the built-in plugins by default. */
  registry?: Registry;
}

const PAGE_WIDTH = 888;

/** Figures that read well at half the page's width, unless there are many clusters to fit in. */
const SMALL_FIGURES = ['stability', 'silhouette', 'votes', 'elbow', 'gap', 'flow'];

async function drawFigures(plans: FigurePlan[], isCrowded: boolean): Promise<Content> {
  const small = isCrowded ? [] : plans.filter(({ name }) => SMALL_FIGURES.includes(name));
  const paired = small.slice(0, small.length - (small.length % 2));
  const figures: Content[] = [];
  for (const plan of plans) {
    const isHalf = paired.includes(plan);
    const markup = await renderSvg(plan.draw({ width: isHalf ? PAGE_WIDTH / 2 : PAGE_WIDTH }));
    figures.push(html`<figure id="${plan.name}" class="${isHalf && 'half'}">${{ markup }}</figure>`);
  }
  return figures.length > 0 && html`<div class="figures">${figures}</div>`;
}

/**
 * An analysis as one HTML page that needs no script and no network. `input` is what `analyze` was given.
 * @param analysis The result of `analyze`.
 * @param input The data that was analysed.
 * @example
 * await writeFile('report.html', await renderReport(await analyze(table), table));
 */
export async function renderReport(
  analysis: Analysis,
  input: AnalyzeInput,
  options: ReportOptions = {},
): Promise<string> {
  checkOptions('renderReport', {}, options, ['title', 'command', 'registry', 'truth']);
  const subject = subjectOf('renderReport', analysis, input, options);
  const { table = input } = Object(input); // A bundled data set holds its table.
  const name = isTable(table) && table.name;
  const {
    title = name ? `Cluster analysis of ${name}` : 'Cluster analysis',
    command,
    registry = builtInRegistry(),
  } = options;
  const plans = planFigures(subject);
  const figures = (wanted: FigurePlan['section']) =>
    drawFigures(
      plans.filter(({ section }) => section === wanted),
      analysis.clusters.length > 8,
    );
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}: ${describeAnalysis(analysis).headline}</title>
  <style>${{ markup: STYLE }}</style>
</head>
<body><main>
  ${answerSection(analysis, title)}
  ${clustersSection(subject, await figures('clusters'))}
  ${trustSection(analysis, await figures('trust'))}
  ${evidenceSection(analysis, await figures('k'))}
  ${agreementSection(analysis, registry, await figures('truth'))}
  ${methodSection(analysis, command)}
  <footer>Made with clusterlens. Clusters are numbered from 0, as in the labels.</footer>
</main></body>
</html>
`.markup;
}
