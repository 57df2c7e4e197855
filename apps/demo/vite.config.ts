import { defineConfig } from 'vite';

/** Cross-origin isolation lets threads share memory, and so split one large computation between them. */
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** The strictest policy that the app runs under. Blobs are the user's plugin, and a plot on its way to a PNG. */
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:; img-src 'self' blob:";

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  server: { headers },
  preview: { headers: { ...headers, 'Content-Security-Policy': policy } },
});
