import { readFile } from 'node:fs/promises';
import { defineConfig, type Options } from 'tsup';
import ts from 'typescript';

function isConstruction(node: ts.Expression): boolean {
  if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node)) return isConstruction(node.expression);
  return (
    ts.isCallOrNewExpression(node) || ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node)
  );
}

/** Wraps each top-level value in a pure call. A mark on the value itself would not cover a spread inside it. */
function withPureValues(path: string, source: string): string {
  const values = ts
    .createSourceFile(path, source, ts.ScriptTarget.Latest)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) =>
      declarationList.declarations.flatMap(({ initializer }) => initializer ?? []),
    );
  return values
    .filter(isConstruction)
    .reduceRight(
      (text, { pos, end }) =>
        `${text.slice(0, pos)} /* @__PURE__ */ (() => (${text.slice(pos, end)}))()${text.slice(end)}`,
      source,
    );
}

/** No module has side effects. Saying so at each top-level value lets a user's bundler drop unused plugins. */
const markValuesPure: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'mark-values-pure',
  setup: (build) =>
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: withPureValues(path, await readFile(path, 'utf8')),
      loader: 'ts',
    })),
};

/** The build that every package shares. */
export const packageBuild = (entry: Options['entry'], overrides: Options = {}) =>
  defineConfig({
    entry,
    format: 'esm',
    target: 'es2023',
    clean: true,
    removeNodeProtocol: false,
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
    esbuildPlugins: [markValuesPure],
    ...overrides,
  });
