import { type AnyOptions, isPlugin, type Plugin, type PluginAddress } from '@clusterlens/core';
import { rebound } from '@clusterlens/core/internal';

/** Looks up the plugin at an address, whatever options it has there. */
export type PluginFinder = (address: PluginAddress) => Promise<Plugin | undefined>;

const packed = (value: unknown): unknown => (isPlugin(value) ? { plugin: addressOf(value) } : value);

/** Options with an address in place of each plugin. */
export const addressed = (options: AnyOptions): AnyOptions =>
  Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.map(packed) : packed(value),
    ]),
  );

/** Where another thread finds `plugin`, and the options that are bound to it. */
export const addressOf = ({ module = '', kind, id, defaults }: Plugin): PluginAddress => ({
  module,
  kind,
  id,
  options: addressed(defaults),
});

/** The reverse of {@link addressed}. */
export async function loadOptions(options: AnyOptions, find: PluginFinder): Promise<AnyOptions> {
  const load = (value: unknown) => (Object(value).plugin ? loadPlugin(Object(value).plugin, find) : value);
  const loaded: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(options))
    loaded[name] = await (Array.isArray(value) ? Promise.all(value.map(load)) : load(value));
  return loaded;
}

/** The reverse of {@link addressOf}. It rejects if the plugin is not found. */
export const loadPlugin = async (address: PluginAddress, find: PluginFinder): Promise<Plugin> =>
  rebound((await find(address)) as Plugin, await loadOptions(address.options, find));
