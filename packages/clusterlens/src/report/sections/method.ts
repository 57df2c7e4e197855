import type { Analysis } from '@clusterlens/auto';
import { stepNames } from '@clusterlens/auto/internal';
import { type Html, html, table } from '../html';

const MOST_NAMES = 60;

const listOf = (names: readonly string[], separator: string) =>
  names.slice(0, MOST_NAMES).join(separator) +
  (names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '');

function libraryCall({ settings, seed }: Analysis): string {
  const options = Object.entries({ ...settings, seed }).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  return `import { analyze } from "clusterlens";\n\nconst analysis = await analyze(data, { ${options.join(', ')} });`;
}

/** What was analysed and how, with the command that repeats it. */
export function methodSection(analysis: Analysis, command = libraryCall(analysis)): Html {
  const { algorithmTitle, columns, setAside, distance, seed } = analysis;
  const settings = [
    ['Method', algorithmTitle],
    ['Columns', listOf(columns, ', ')],
    [
      'Set aside',
      listOf(
        setAside.map(({ name, detail }) => `${name} (${detail})`),
        '; ',
      ),
    ],
    ['Preparation', stepNames(analysis).join(', ')],
    ['Distance', distance],
    ['Seed', String(seed)],
  ].filter(([, value]) => value);
  return html`<section>
    <h2>Repeat this analysis</h2>
    <p class="intro">The same data and settings give the same answer.</p>
    <pre><code>${command}</code></pre>
    ${table(settings, [
      ['Setting', ([name]) => name],
      ['Value', ([, value]) => value],
    ])}
  </section>`;
}
