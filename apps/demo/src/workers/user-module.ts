// Runs the module that was typed into the plugin tab.
import * as clusterlens from 'clusterlens';
import { importingFrom } from '../export/code';

const moduleUrl = (code: string) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));

/** A worker has no import maps, so imports of the library are pointed at the copy that is already here. */
async function evaluate(code: string): Promise<object> {
  Object.assign(globalThis, { clusterlens });
  const library = moduleUrl(`export const { ${Object.keys(clusterlens).join()} } = globalThis.clusterlens;`);
  await import(/* @vite-ignore */ library).catch(() => {
    throw new Error(
      "This site's security policy forbids running your code. Its script-src must allow blob:.",
    );
  });
  return import(/* @vite-ignore */ moduleUrl(importingFrom(library, code)));
}

let latest: { code: string; exports: Promise<object> } | undefined;

/** The plugins that `code` exports. */
export async function userPlugins(code?: string): Promise<clusterlens.Plugin[]> {
  if (code === undefined) return [];
  if (latest?.code !== code) latest = { code, exports: evaluate(code) };
  return clusterlens.pluginsIn(await latest.exports);
}
