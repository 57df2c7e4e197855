import { distanceIds } from '../input/distance';
import type { Metric } from '../plugins/metric';
import type { AnyOptions } from '../plugins/options';
import type { Plugin } from '../plugins/registry';
import { pickRules } from '../sweep/pick-rules';
import { type Check, ensure, onInput } from './check';

const OPTION_TYPES = ['integer', 'number', 'boolean', 'choice', 'string', 'list', 'plugin'];
const STANDARD_OPTIONS = ['k', 'seed', 'distance', 'weights', 'noise', 'sampleSize'];

function checkMetricDeclaration(metric: Metric): void {
  const { range, better } = metric;
  ensure(
    range?.length === 2 && range[0] < range[1],
    'Declare range as [lowest, highest]; either may be infinite.',
  );
  ensure(
    ['higher', 'lower', 'neither'].includes(better),
    "Declare better as 'higher', 'lower' or 'neither'.",
  );
  if (metric.kind === 'extrinsic') return;
  const { pick = 'max' } = metric;
  ensure(
    typeof pick === 'string' ? Object.hasOwn(pickRules, pick) : typeof pick.choose === 'function',
    `Declare pick as one of ${Object.keys(pickRules).join(', ')}, or as { description, choose }.`,
  );
}

/** What a plugin says about itself can be read by the CLI, the docs and the drivers. */
export const declarationCheck: Check<Plugin> = {
  name: 'has a valid declaration',
  async run(plugin) {
    for (const [name, spec] of Object.entries(plugin.options)) {
      ensure(OPTION_TYPES.includes(spec.type), `Option ${name} needs a type: ${OPTION_TYPES.join(', ')}.`);
      ensure(spec.description, `Option ${name} needs a description, which forms and help texts show.`);
      await onInput(`the default of ${name}`, () => plugin.resolve({ [name]: spec.default }));
    }
    if (plugin.kind === 'transform' || plugin.kind === 'distance') return;
    if (plugin.kind !== 'algorithm') return checkMetricDeclaration(plugin);
    const { distances, cost, definition } = plugin;
    ensure(
      distances === 'any' || (distances.length > 0 && distances.every((name) => distanceIds.includes(name))),
      `Declare distances as 'any' or as a list from ${distanceIds.join(', ')}.`,
    );
    ensure(cost === 'linear' || cost === 'quadratic', "Declare cost as 'linear' or 'quadratic'.");
    for (const name of ['seed', 'distance', 'weights']) {
      ensure(!definition.options?.[name], `Core provides the option ${name}. Remove yours, or rename it.`);
    }
  },
};

/** Each value of each of the plugin's own choices and switches, one at a time. */
export function optionVariants({ options }: Plugin): [name: string, options: AnyOptions][] {
  return Object.entries(options).flatMap(([name, spec]) => {
    if (STANDARD_OPTIONS.includes(name)) return [];
    const values = spec.type === 'choice' ? spec.choices : spec.type === 'boolean' ? [true, false] : [];
    return values.map((value): [string, AnyOptions] => [`${name} = ${value}`, { [name]: value }]);
  });
}
