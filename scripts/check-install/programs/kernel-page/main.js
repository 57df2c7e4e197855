new Worker(new URL('./work.js', import.meta.url), { type: 'module' });
