import { builtInRegistry, type Plugin, pluginsIn, type Registry } from 'clusterlens';
import * as bundled from '../plugins';
import { PLUGIN_FILE, type Request } from '../request';
import { userPlugins } from './user-module';

async function pluginModules(pluginCode?: string): Promise<{ name: string; plugins: Plugin[] }[]> {
  return [
    ...Object.entries<object>(bundled).map(([name, exports]) => ({ name, plugins: pluginsIn(exports) })),
    { name: `./${PLUGIN_FILE}`, plugins: await userPlugins(pluginCode) },
  ];
}

/** The built-in plugins, then the bundled ones, then those of `pluginCode`. */
export const fullRegistry = async (pluginCode?: string): Promise<Registry> =>
  builtInRegistry((await pluginModules(pluginCode)).flatMap(({ plugins }) => plugins));

/** Every metric in a registry gets a vote, so a module joins an analysis only if the settings name a plugin of it. */
export async function registryFor({ settings: { algorithm, distance, metrics = [] }, pluginCode }: Request) {
  const isNamed = ({ id }: Plugin) => id === algorithm || id === distance || metrics.includes(id);
  const used = (await pluginModules(pluginCode)).filter(({ plugins }) => plugins.some(isNamed));
  return {
    registry: builtInRegistry(used.flatMap(({ plugins }) => plugins)),
    modules: used.map(({ name }) => name),
  };
}
