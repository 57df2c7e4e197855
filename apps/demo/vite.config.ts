import { defineConfig } from 'vite';

/** Cross-origin isolation lets threads share memory, and so split one large computation between them. */
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** `blob:` lets the plugin tab run the user's code. All else works without it. */
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:";

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  server: { headers },
  preview: { headers: { ...headers, 'Content-Security-Policy': policy } },
});
