// The code and the command that repeat a result outside the page.
import { commandLine } from 'clusterlens';
import type { Result } from '../request';
import { flagOf } from '../settings/labels';

/** The library as this page runs it, packed for `npm install`. The build puts it beside the page. */
export const LIBRARY_FILE = 'clusterlens.tgz';
const INSTALL = `npm install ./${LIBRARY_FILE}`;

const LIBRARY_IMPORT = /(\bfrom\s*)(['"])(?:clusterlens|@clusterlens\/[\w-]+)\2/g;

/** A module's code with every import of one of the packages pointed at `library`, which holds them all. */
export const importingFrom = (library: string, code: string): string =>
  code.replace(LIBRARY_IMPORT, `$1'${library}'`);

const given = <Value>(values: object = {}): [string, Value][] =>
  Object.entries(values).filter(([, value]) => value !== undefined);

const literal = (value: unknown): string =>
  Array.isArray(value) ? `[${value.map(literal).join(', ')}]` : JSON.stringify(value);

/** A program that gives the same result. It is both TypeScript and JavaScript. */
export function typeScriptCode({ request: { source }, job, modules, names }: Result): string {
  const { algorithm, options, ...rest } = job.settings;
  const { [algorithm ?? '']: own, ...others } = options ?? {};
  const [isBound, isTuned] = [own, others].map((values) => given(values).length > 0);
  const hasRegistry = isBound || isTuned || modules.length > 0;
  const plugins = modules.map((file) => `...pluginsIn(await import(${literal(`./${file}`)}))`).join(', ');
  const registry = `builtInRegistry(${plugins && `[${plugins}]`})`;
  const bound = `registry.get(${literal(algorithm)}, "algorithm").with(${literal(own)})`;
  const fields = given({ algorithm, ...rest, names: given(names).length > 0 ? names : undefined })
    .map(([name, value]) => `${name}: ${name === 'algorithm' && isBound ? bound : literal(value)}`)
    .concat(hasRegistry ? ['registry'] : []);
  const { fileName, dataset } = source.file;
  const reading = given(source.reading).length > 0 ? [fileName, source.reading] : [fileName];
  const imports = [
    'analyze',
    hasRegistry && 'builtInRegistry',
    dataset && 'datasets',
    'describeAnalysis',
    plugins && 'pluginsIn',
    !dataset && 'readTable',
    isTuned && 'withOptions',
  ];
  return [
    `// Save this as analysis.mjs. Then run: ${INSTALL}; node analysis.mjs`,
    `import { ${imports.filter(Boolean).join(', ')} } from "clusterlens";`,
    '',
    ...(hasRegistry
      ? [`const registry = ${isTuned ? `withOptions(${registry}, ${literal(others)})` : registry};`]
      : []),
    dataset
      ? `const { table } = datasets.${dataset};`
      : `const table = await readTable(${reading.map(literal).join(', ')});`,
    ...(fields.length > 0
      ? ['const analysis = await analyze(table, {', ...fields.map((field) => `  ${field},`), '});']
      : ['const analysis = await analyze(table);']),
    'console.log(describeAnalysis(analysis).headline);',
  ].join('\n');
}

function wordsOf([name, value]: [string, unknown]): string[] {
  if (typeof value === 'boolean') return [flagOf(value ? name : `no-${name}`)];
  if (!Array.isArray(value)) return [flagOf(name), String(value)];
  if (name === 'na' || name === 'transforms') return value.flatMap((item) => [flagOf(name), item]);
  return [flagOf(name), value.map((item) => (item.includes(',') ? `"${item}"` : item)).join()];
}

/** The arguments of the command that gives the same result. */
export function commandWords({ request: { source }, job, modules, names }: Result): string[] {
  const { options, ...flags } = job.settings;
  const { fileName } = source.file;
  const prefixOf = (id: string) => (id === flags.algorithm ? '' : `${id}.`);
  return [
    fileName.startsWith('-') ? `./${fileName}` : fileName,
    ...modules.flatMap((file) => ['--plugin', `./${file}`]),
    ...given({ ...source.reading, ...flags }).flatMap(wordsOf),
    ...given<object>(options).flatMap(([id, own]) =>
      given(own).flatMap(([name, value]) => ['--set', `${prefixOf(id)}${name}=${value}`]),
    ),
    ...given(names).flatMap(([label, name]) => ['--name', `${label}=${name}`]),
  ];
}

/** PowerShell reads commas, numbers and much else in a bare word, and takes curly quotes for straight ones. */
const forPowerShell = (word: string) =>
  /^--[a-z-]+$/.test(word) ? word : `'${word.replace(/['‘-‛]/g, '$&$&')}'`;

/** How each shell writes the command. */
export const SHELLS = {
  'macOS and Linux': commandLine,
  PowerShell: (words: readonly string[]) => ['clusterlens', ...words.map(forPowerShell)].join(' '),
};

/** The lines that install the library and repeat the result. */
export const shellCode = (result: Result, shell: keyof typeof SHELLS): string =>
  `${INSTALL}\nnpx ${SHELLS[shell](commandWords(result))}`;
