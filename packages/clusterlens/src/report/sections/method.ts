import type { Analysis } from '@clusterlens/auto';
import type { Registry } from '@clusterlens/core';
import { bullets, type Html, html, table } from '../html';
import type { Subject } from '../subject';

const MOST_NAMES = 30;
/** A sentence that advises on a flag or an option is for whoever ran the analysis, not for its reader. */
const ADVICE = /(?:^|\s)--[a-z]|\bkM(?:in|ax)\b|\bmissing: '/;

const listOf = (names: readonly string[], separator: string) =>
  names.slice(0, MOST_NAMES).join(separator) +
  (names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '');

function libraryCall({ settings, seed }: Analysis): string {
  const options = Object.entries({ ...settings, seed }).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  return `import { analyze } from "clusterlens";\n\nconst analysis = await analyze(data, { ${options.join(', ')} });`;
}

const withoutAdvice = (text: string): string =>
  text
    .replace(/, which --[a-z].*? would use/g, '')
    .split(/(?<=\.) (?=[A-Z])/)
    .filter((sentence) => !ADVICE.test(sentence))
    .join(' ');

/** What was analysed and how, with the command that repeats it. */
export function methodSection(
  { analysis, words }: Subject,
  registry: Registry,
  command = libraryCall(analysis),
): Html {
  const { algorithmTitle, columns, setAside, transforms, distance, seed } = analysis;
  const titleOf = (id: string, kind: 'transform' | 'distance') =>
    registry.has(id, kind) ? registry.get(id, kind).title : id;
  const settings = [
    ['Method', algorithmTitle],
    ['Columns', listOf(columns, ', ')],
    [
      'Set aside',
      listOf(
        setAside.map(({ name, detail }) => `${name} (${withoutAdvice(detail)})`),
        '; ',
      ),
    ],
    ['Preparation', transforms.map(({ id }) => titleOf(id, 'transform')).join('; ')],
    ['Distance', titleOf(distance, 'distance')],
    ['Seed', String(seed)],
  ].filter(([, value]) => value);
  return html`<section>
    <h2>How this was made</h2>
    ${bullets([...words.details, ...analysis.notes].map(withoutAdvice).filter(Boolean))}
    ${table(settings, [
      ['Setting', ([name]) => name],
      ['Value', ([, value]) => value],
    ])}
    <h3>Repeat this analysis</h3>
    <p class="intro">The same data and settings give the same answer.</p>
    <pre><code>${command}</code></pre>
  </section>`;
}
