/** What the page calls each option of `analyze` and `readTable`. */
export const LABELS = {
  algorithm: 'Algorithm',
  categorical: 'Count as categories',
  columns: 'Columns',
  decimal: 'Decimal',
  delimiter: 'Delimiter',
  distance: 'Distance',
  encoding: 'Encoding',
  exclude: 'Columns',
  header: 'Header',
  k: 'k',
  kMax: 'Most k',
  kMin: 'Least k',
  metrics: 'Metrics that vote',
  missing: 'Missing cells',
  na: 'Also means missing',
  precomputed: 'Cells hold',
  rowNames: 'Row names',
  scale: 'Scaling',
  seed: 'Seed',
  sheet: 'Sheet',
  skip: 'Skip lines',
  text: 'Text column',
  transforms: 'Transforms',
  transpose: 'Samples are',
  truth: 'Known classes',
  weights: 'Weights',
};

/** The command line's flag for an option. */
export const flagOf = (name: string): string =>
  `--${name === 'transforms' ? 'transform' : name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

const CONTROLS = new Map([
  ...Object.entries(LABELS).map(([name, label]) => [flagOf(name), label] as const),
  ['kMin', LABELS.kMin],
  ['kMax', LABELS.kMax],
  ['--header', `${LABELS.header}: yes`],
  ['--no-header', `${LABELS.header}: no`],
  ['--precomputed', `${LABELS.precomputed}: distances`],
  ['--no-precomputed', `${LABELS.precomputed}: measurements`],
  ['--transpose', `${LABELS.transpose}: columns`],
]);

/** The user's own text, which is in quotes and stays as it is, or an option with any value. */
const OPTION =
  /"[^"]*"|([Pp]ass )?(--[a-z-]+|\bkM(?:in|ax)\b)(?: (\d+|gower|impute|drop|point|comma|windows-\d+)\b)?/g;

/** A sentence of the library, with the page's controls in place of flags and options. */
export function inPageWords(sentence: string): string {
  const worded = sentence.replace(OPTION, (whole, verb = '', option, value) => {
    const control = CONTROLS.get(option);
    const instead = verb.replace('Pass', 'Choose').replace('pass', 'choose');
    return control ? `${instead}“${control}${value ? `: ${value}` : ''}”` : whole;
  });
  return worded
    .replace(/^(analyze|readTable|renameClusters): |^analyze with /, '')
    .replace(/^(seed|skip)(?= is )/, (name) => `“${CONTROLS.get(flagOf(name))}”`);
}
