import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^#fixtures$/, replacement: `${root}fixtures/index.ts` },
      { find: /^clusterlens$/, replacement: `${root}packages/clusterlens/src/index.ts` },
      { find: /^clusterlens-mean-shift$/, replacement: `${root}examples/mean-shift/src/index.ts` },
      { find: /^@clusterlens\/core\/(tables|testing)$/, replacement: `${root}packages/core/src/$1/index.ts` },
      { find: /^@clusterlens\/([\w-]+)\/internal$/, replacement: `${root}packages/$1/src/internal.ts` },
      { find: /^@clusterlens\/([\w-]+)$/, replacement: `${root}packages/$1/src/index.ts` },
    ],
  },
  test: {
    include: ['**/test/**/*.test.ts'],
    isolate: false,
    maxWorkers: '100%', // The default leaves a core idle, which is half of a small machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
