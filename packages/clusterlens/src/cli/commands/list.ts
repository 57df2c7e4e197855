import { describeOption, type OptionSpec, optionText, type Plugin, type Registry } from '@clusterlens/core';
import { toJson } from '../../export/to-json';
import type { CommonFlags } from '../flags';
import { setUp } from '../input';
import { writeOutput } from '../output';
import { createPage, type Page } from '../print/page';
import type { Terminal } from '../terminal';

const HEADINGS: Record<Plugin['kind'], string> = {
  algorithm: 'Algorithms (--algorithm ID --set OPTION=VALUE)',
  intrinsic: 'Indices of one clustering (--metrics)',
  sweep: 'Indices over a range of k (--metrics)',
  extrinsic: 'Agreement with known classes (--truth)',
  distance: 'Distances (--distance ID)',
  transform: 'Transforms (--transform ID)',
};

/** Options that most plugins share and that have flags of their own, or none. */
const STANDARD_OPTIONS = ['k', 'seed', 'distance', 'noise', 'sampleSize'];

const optionLine = (name: string, spec: OptionSpec) =>
  `${name}: ${spec.description} (${describeOption(spec)}${optionText(spec.default ?? '') === '' ? '' : `; default ${optionText(spec.default)}`})`;

function printPlugin(page: Page, plugin: Plugin, idWidth: number, inFull: boolean): void {
  const { id, title, description, reference, options } = plugin;
  const direction =
    plugin.kind === 'algorithm'
      ? plugin.findsK && 'finds k itself'
      : 'better' in plugin && plugin.better !== 'neither' && `${plugin.better} is better`;
  page.entry(id.padEnd(idWidth), direction ? `${title}; ${direction}` : title);
  const details = [
    ...(inFull ? [description, reference && `${reference.authors} (${reference.year})`] : []),
    ...Object.entries(options).map(
      ([name, spec]) => (inFull || !STANDARD_OPTIONS.includes(name)) && optionLine(name, spec),
    ),
  ];
  for (const detail of details) if (detail) page.entry('  ', detail);
}

/** A metric and a distance may share an id. */
function withId(id: string, registry: Registry): Plugin[] {
  const first = registry.get(id);
  return registry.list().filter((plugin) => plugin.id === first.id);
}

/** `clusterlens list [ID]`: the plugins and their options. */
export async function listCommand(
  id: string | undefined,
  flags: CommonFlags,
  terminal: Terminal,
): Promise<void> {
  const registry = await setUp(flags);
  const plugins: Plugin[] = id === undefined ? registry.list() : withId(id, registry);
  if (flags.json) {
    const declarations = plugins.map((plugin) => ({
      ...plugin,
      module: undefined,
      definition: undefined,
      defaults: undefined,
    }));
    return writeOutput('-', `${toJson(declarations)}\n`, terminal);
  }
  const page = createPage(terminal.stdout);
  for (const [kind, heading] of Object.entries(HEADINGS)) {
    const members = plugins.filter((plugin) => plugin.kind === kind);
    if (members.length > 0) page.heading(heading);
    const idWidth = Math.max(...members.map((plugin) => plugin.id.length));
    for (const plugin of members) printPlugin(page, plugin, idWidth, id !== undefined);
  }
}
