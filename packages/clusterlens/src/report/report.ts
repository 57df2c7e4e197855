import { type Analysis, type AnalyzeInput, builtInRegistry } from '@clusterlens/auto';
import { checkOptions, type Registry } from '@clusterlens/core';
import { pluginSections, type ReportSection } from './define-section';
import type { FigurePlan } from './figures/drawing';
import { drawFigures } from './figures/markup';
import { planReportFigures } from './figures/plan';
import { html } from './html';
import { agreementSection } from './sections/agreement';
import { answerSection } from './sections/answer';
import { changeSection } from './sections/change';
import { clustersSection } from './sections/clusters';
import { evidenceSection } from './sections/evidence';
import { levelsSection } from './sections/levels';
import { methodSection } from './sections/method';
import { overviewSection } from './sections/overview';
import { profileSection } from './sections/profile';
import { trustSection } from './sections/trust';
import { STYLE } from './style';
import { type Subject, type SubjectOptions, subjectOf } from './subject';

/** The options of {@link renderReport}. */
export interface ReportOptions extends SubjectOptions {
  /** The line above the answer. By default it names the table. */
  title?: string;
  /** The command that repeats the run. By default, the call to `analyze`. */
  command?: string;
  /** Where the titles of metrics are looked up: the built-in plugins by default. */
  registry?: Registry;
  /** Sections of your own, from `defineSection`. They follow the findings, before the evidence. */
  sections?: readonly ReportSection[];
}

/** The page, from a subject and the figures that were planned for it. */
export async function reportOn(
  subject: Subject,
  plans: FigurePlan[],
  options: ReportOptions,
): Promise<string> {
  const { analysis, input, words, noun } = subject;
  // The folders of a path are nothing for a reader.
  const name = subject.table?.name?.split(/[\\/]/).at(-1);
  const {
    title = name ? `Cluster analysis of ${name}` : 'Cluster analysis',
    command,
    registry = builtInRegistry(),
  } = options;
  const figures = (wanted: (plan: FigurePlan) => boolean) =>
    drawFigures(plans.filter(wanted), analysis.clusters.length > 8);
  const inSection = (wanted: FigurePlan['section']) => figures(({ section }) => section === wanted);
  const [lead, ...others] = plans.filter(({ section, name }) => section === 'clusters' && name !== 'levels');
  const closer = await figures((plan) => others.includes(plan));
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}: ${words.headline}</title>
  <style>${{ markup: STYLE }}</style>
</head>
<body><main>
  ${answerSection(subject, title)}
  ${overviewSection(subject, await figures((plan) => plan === lead))}
  ${changeSection(subject)}
  ${clustersSection(subject)}
  ${profileSection(subject)}
  ${levelsSection(subject, await figures(({ name }) => name === 'levels'))}
  ${agreementSection(subject, registry, await inSection('truth'))}
  ${await pluginSections(options.sections ?? [], analysis, input)}
  ${closer && html`<section><h2>A closer look</h2>${closer}</section>`}
  ${trustSection(subject, await inSection('trust'))}
  ${evidenceSection(subject, await inSection('k'))}
  ${methodSection(subject, registry, command)}
  <footer>Made with clusterlens. Each ${noun} has the same number here as in the labels, which count from 0.</footer>
</main></body>
</html>
`.markup;
}

/**
 * An analysis as one HTML page that needs no script and no network.
 * @param analysis The awaited result of `analyze`.
 * @param input What `analyze` was given.
 * @param options `title`, `command`, `sections`, `registry` and `truth`.
 * @example
 * await writeFile('report.html', await renderReport(analysis, table));
 */
export async function renderReport(
  analysis: Analysis,
  input: AnalyzeInput,
  options: ReportOptions = {},
): Promise<string> {
  checkOptions('renderReport', {}, options, ['title', 'command', 'registry', 'truth', 'sections']);
  const subject = subjectOf('renderReport', analysis, input, options);
  return reportOn(subject, await planReportFigures(subject), options);
}
