import { type Plugin, type PluginAddress, pluginsIn } from '@clusterlens/core';
import { nodeThreads } from '../spawn-worker';
import { help } from './board';
import { forgetHelpers } from './in-parallel';
import { joinPool, type Order, type Report } from './pool';
import { runTask } from './run-task';

/**
 * Makes this worker thread a member of the pool. A bundled app has no module URLs, so its worker entry
 * calls this with its plugins; see `configureThreads`.
 */
export function serveTasks(plugins?: Iterable<Plugin>): void {
  const port = nodeThreads()?.parentPort;
  const post = (report: Report) => (port ? port.postMessage(report) : self.postMessage(report));
  const bundled = plugins && [...plugins];

  const find = async ({ module, kind, id }: PluginAddress) =>
    (bundled ?? pluginsIn(await import(/* @vite-ignore */ /* webpackIgnore: true */ module))).find(
      (plugin) => plugin.id === id && plugin.kind === kind,
    );

  const obey = async (order: Order) => {
    if ('invitation' in order) return help(order.invitation);
    forgetHelpers();
    const reply = await runTask(order.task, find);
    try {
      post({ reply });
    } catch {
      post({ reply: { cannotRun: true } }); // The result holds something that cannot be cloned.
    }
  };

  if (port) port.on('message', obey);
  else self.onmessage = ({ data }) => obey(data);
  joinPool(post);
  post({ isReady: true });
}
