// Redraws docs/pictures. Run it from the root: npx tsx scripts/draw-pictures.ts
// The picture of the report needs Chromium, as `chromium` on the path or as the first argument.
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { analyze, datasets, renderReport } from 'clusterlens';

const PICTURES = resolve('docs/pictures');

for (const example of ['iris', 'mtcars']) {
  execFileSync(process.execPath, ['--import', 'tsx', `examples/${example}.ts`, PICTURES], {
    stdio: 'inherit',
  });
}

const { table, truth } = datasets.iris;
const folder = await mkdtemp(join(tmpdir(), 'clusterlens-'));
const page = join(folder, 'report.html');
try {
  await writeFile(page, await renderReport(await analyze(table, { truth }), table));
  execFileSync(
    process.argv[2] ?? 'chromium',
    [
      '--headless',
      '--no-sandbox',
      '--hide-scrollbars',
      '--window-size=1024,1700',
      `--user-data-dir=${folder}`,
      `--screenshot=${join(PICTURES, 'report.png')}`,
      pathToFileURL(page).href,
    ],
    { stdio: 'ignore' },
  );
} finally {
  await rm(folder, { recursive: true });
}
