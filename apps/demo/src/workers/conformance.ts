import { conformanceReport } from 'clusterlens/testing';
import { fullRegistry } from './registry';
import { userPlugins } from './user-module';

/** The conformance checks of each plugin that `code` exports. */
export async function checkUserPlugins(code: string) {
  const plugins = await userPlugins(code);
  if (plugins.length === 0) {
    throw new Error(
      'The code exports no plugin. Export what defineAlgorithm, defineMetric, defineDistance or defineTransform returns.',
    );
  }
  await fullRegistry(code); // Refuses an id that is taken.
  const reports = [];
  for (const plugin of plugins) {
    const { id, title, kind } = plugin;
    reports.push({ id, title, kind, checks: await conformanceReport(plugin) });
  }
  return reports;
}

/** How one of the user's plugins did. */
export type PluginReport = Awaited<ReturnType<typeof checkUserPlugins>>[number];
