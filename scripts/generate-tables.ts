// Rewrites the tables in docs/ from the plugins' own declarations: npx tsx scripts/generate-tables.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  builtInRegistry,
  type ClusterAlgorithm,
  describeOption,
  type Metric,
  metricInfo,
  optionText,
  type Plugin,
  type VotingMetric,
} from 'clusterlens';

/** The pages that hold generated tables. */
export const pages = ['algorithms', 'metrics', 'transforms'].map(
  (name) => new URL(`../docs/${name}.md`, import.meta.url),
);

const MARKED = /(<!-- table: (.+?) -->\n)[\s\S]*?(<!-- end of table -->)/g;

const code = (text: unknown) => `\`${text}\``;
const yes = (condition: unknown) => (condition ? 'yes' : '');
const origin = ({ reference }: Plugin) => (reference ? `${reference.authors} ${reference.year}` : '');
const about = ({ title, description = '' }: Plugin) => `**${title}.** ${description}`;
const range = (metric: Metric) => metric.range.join(' to ').replaceAll('Infinity', '∞').replaceAll('-', '−');

function table<Row>(rows: readonly Row[], columns: Record<string, (row: Row) => string>): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
  const titles = Object.keys(columns);
  const body = rows.map((row) => Object.values(columns).map((cell) => cell(row)));
  return [titles, titles.map(() => '---'), ...body].map(line).join('');
}

/** The options that plugins declare themselves, without those that core adds to all. */
function optionsTable(plugins: readonly Plugin[]): string {
  const standard = ['k', 'distance', 'seed'];
  const rows = plugins.flatMap((plugin) =>
    Object.entries(plugin.options)
      .filter(
        ([name]) =>
          !(
            ['algorithm', 'transform'].includes(plugin.kind) ? standard : [...standard, 'noise', 'sampleSize']
          ).includes(name),
      )
      .map(([name, spec], at) => ({ owner: at === 0 ? code(plugin.id) : '', name, spec })),
  );
  return table(rows, {
    Plugin: ({ owner }) => owner,
    Option: ({ name }) => code(name),
    Default: ({ spec }) => optionText(spec.default ?? '') && code(optionText(spec.default)),
    Takes: ({ spec }) => describeOption(spec),
    Meaning: ({ spec }) => spec.description,
  });
}

const algorithmsTable = (algorithms: readonly ClusterAlgorithm[]) =>
  table(algorithms, {
    Id: ({ id }) => code(id),
    'What it finds': about,
    'Finds k': ({ findsK }) => yes(findsK),
    Distances: ({ distances }) => (distances === 'any' ? 'any, or a dissimilarity' : distances.join(', ')),
    Weights: ({ weights }) => yes(weights),
    'New rows': ({ predicts }) => yes(predicts),
    'Time in rows': ({ cost }) => cost,
    Origin: origin,
  });

const votersTable = (metrics: readonly VotingMetric[]) =>
  table(metrics, {
    Id: ({ id }) => code(id),
    'What it measures': about,
    Range: range,
    'Votes for the': (metric) => metricInfo(metric).rule,
    Dissimilarity: ({ distances }) => yes(distances),
    Weights: ({ weights }) => yes(weights),
    'Visits pairs': ({ cost }) => yes(cost === 'quadratic'),
    Origin: origin,
  });

/** The page with each marked table brought up to date. */
export function withTables(page: string): string {
  const registry = builtInRegistry();
  const tables: Record<string, string> = {
    algorithms: algorithmsTable(registry.list('algorithm')),
    'algorithm options': optionsTable(registry.list('algorithm')),
    distances: table(registry.list('distance'), {
      Id: ({ id }) => code(id),
      'What it measures': about,
      'Columns may be scaled': ({ scalable }) => yes(scalable),
      Origin: origin,
    }),
    'distance options': optionsTable(registry.list('distance')),
    transforms: table(registry.list('transform'), {
      Id: ({ id }) => code(id),
      'What it gives': about,
      Origin: origin,
    }),
    'transform options': optionsTable(registry.list('transform')),
    intrinsic: votersTable(registry.list('intrinsic')),
    sweep: votersTable(registry.list('sweep')),
    extrinsic: table(registry.list('extrinsic'), {
      Id: ({ id }) => code(id),
      'What it measures': about,
      Range: range,
      Better: ({ better }) => better,
      Origin: origin,
    }),
    'metric options': optionsTable(registry.list('intrinsic', 'sweep', 'extrinsic')),
  };
  return page.replace(MARKED, (_, start: string, name: string, end: string) => {
    if (!(name in tables)) throw new Error(`There is no table "${name}".`);
    return `${start}\n${tables[name]}\n${end}`;
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const page of pages) writeFileSync(page, withTables(readFileSync(page, 'utf8')));
}
