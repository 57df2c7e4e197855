import { builtInRegistry, type Plugin, pluginsIn, type Registry, withOptions } from 'clusterlens';
import * as bundled from '../plugins';
import { type Job, PLUGIN_FILE } from '../request';
import { pluginsNamedBy } from '../settings/applicable';
import { userPlugins } from './user-module';

async function pluginModules(pluginCode?: string): Promise<{ file: string; plugins: Plugin[] }[]> {
  return [
    ...Object.entries<object>(bundled).map(([name, exports]) => ({
      file: `${name}.mjs`,
      plugins: pluginsIn(exports),
    })),
    { file: PLUGIN_FILE, plugins: await userPlugins(pluginCode) },
  ];
}

/** The built-in plugins, then the bundled ones, then those of `pluginCode`. */
export const fullRegistry = async (pluginCode?: string): Promise<Registry> =>
  builtInRegistry((await pluginModules(pluginCode)).flatMap(({ plugins }) => plugins));

/**
 * The plugins of a job, with the options that it gives to all but its algorithm. Every plugin in a registry competes
 * or votes, so a module joins only if the settings name a plugin of it.
 */
export async function registryFor({ settings, pluginCode }: Job) {
  const named = pluginsNamedBy(settings);
  const used = (await pluginModules(pluginCode)).filter(({ plugins }) =>
    plugins.some(({ id }) => named.includes(id)),
  );
  const { [settings.algorithm ?? '']: _, ...options } = settings.options ?? {};
  return {
    registry: withOptions(builtInRegistry(used.flatMap(({ plugins }) => plugins)), options),
    modules: used.map(({ file }) => file),
  };
}
