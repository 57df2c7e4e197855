import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { afterAll, describe, expect, it } from 'vitest';
import { fixturePath } from '#fixtures';
import { writeOutput } from '../src/cli/output';
import { run } from '../src/cli/program';

const folder = mkdtempSync(join(tmpdir(), 'clusterlens-'));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name) => join(folder, name);
const IRIS = fixturePath('reference/data/iris-full.csv');
const KMEANS = ['--algorithm', 'kmeans', '--k', '3', '--scale', 'none'];

async function cli(args, { stdin = '', isTTY = false } = {}) {
  const printed = { stdout: '', stderr: '' };
  const stream = (name) =>
    new Writable({
      write(chunk, _, done) {
        printed[name] += chunk;
        done();
      },
    });
  const code = await run(args, {
    stdin: Readable.from([stdin]),
    stdout: stream('stdout'),
    stderr: Object.assign(stream('stderr'), { isTTY }),
  });
  return { code, ...printed };
}

describe('clusterlens FILE', () => {
  it('leaves out the classic indices where they stop short of the answer', async () => {
    const stdin = Array.from(
      { length: 900 },
      (_, i) => `${100 * (i % 30) + Math.sin(i)},${Math.cos(i)}\n`,
    ).join('');
    const { stdout } = await cli(['-', '--algorithm', 'kmeans', '--k', '30'], { stdin });
    expect(stdout).toMatch(/^30 /);
    expect(stdout).not.toContain('Classic indices');
  });

  it('prints the answer first, then stability, votes and what was set aside', async () => {
    const { code, stdout, stderr } = await cli([
      fixturePath('reference/data/USArrests-full.csv'),
      '--k',
      '2',
    ]);
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^2 \w+ in 50 rows.*Stability.*Votes.*Set aside +name/s);
  });

  it('analyses iris when no file is named, with a progress bar on a terminal', async () => {
    const { stdout, stderr } = await cli([], { isTTY: true });
    expect(stdout).toMatch(/Agreement with Species/);
    expect(stderr).toMatch(/█.*%/);
  });

  it("prints only JSON, with the tutorial's adjusted Rand index", async () => {
    const { stdout } = await cli(['-', ...KMEANS, '--truth', 'species', '--set', 'nStart=20', '--json'], {
      stdin: readFileSync(IRIS),
    });
    const { labels, agreement, options } = JSON.parse(stdout);
    expect([labels.length, options.nStart]).toEqual([150, 20]);
    expect(agreement.scores.adjustedRand).toBeCloseTo(0.7302383, 7);
  });

  it('gives an option to a transform by its id', async () => {
    const { stdout } = await cli([
      IRIS,
      ...KMEANS,
      '--transform',
      'pca',
      '--set',
      'pca.components=1',
      '--json',
    ]);
    expect(JSON.parse(stdout).transforms.at(-1)).toMatchObject({ id: 'pca', options: { components: 1 } });
  });

  it("takes transforms and a plugin's distance, and saves both in the model", async () => {
    const plugin = ['--plugin', join(import.meta.dirname, 'files/cubic.mjs')];
    const steps = ['--transform', 'log', '--transform', 'range', '--distance', 'cubic'];
    const files = ['--model', at('cubic.json'), '--report', at('cubic.html')];
    const found = await cli([IRIS, ...plugin, ...steps, ...files, '--k-max', '3', '--json']);
    const { transforms, distance, labels } = JSON.parse(found.stdout);
    expect([transforms.map(({ id }) => id), distance]).toEqual([['log', 'range'], 'cubic']);
    const predicted = await cli(['predict', at('cubic.json'), IRIS, ...plugin, '--json']);
    expect(JSON.parse(predicted.stdout).labels).toEqual(labels);
  });

  it('keeps a name from one file to the next, and flags a wild row', async () => {
    await cli([IRIS, ...KMEANS, '--name', '0==Small, "wild"', '--model', at('first.json')]);
    const [header, ...lines] = readFileSync(IRIS, 'utf8').trim().split('\n');
    const stdin = [header, ...lines.reverse()].join('\n');
    const next = await cli(['-', ...KMEANS, '--previous', at('first.json'), '--model', at('next.json')], {
      stdin,
    });
    expect(next.stdout).toMatch(/ 0 +=Small, "wild" +50 .*Rule +Petal.*3 \w+, 3 persist/s);

    const rows = 'Sepal.Length,Sepal.Width,Petal.Length,Petal.Width\n5,3.4,1.5,0.2\n5,3.4,-1e9,0.2\n';
    const { stdout, stderr } = await cli(['predict', at('next.json'), '-'], { stdin: rows });
    expect(stdout).toMatch(
      /,cluster,cluster_name,strength,unusual\n.*,0,"'=Small, ""wild""",0\.9\d*,false\n.*,0,true\n$/,
    );
    expect(stderr).toMatch(/Unusual: 1 row/);

    const again = await cli(['-', ...KMEANS, '--json'], {
      stdin: (await cli(['predict', at('next.json'), IRIS])).stdout,
    });
    expect(JSON.parse(again.stdout)).toMatchObject({ columns: { length: 4 }, profiled: { length: 1 } });
  });

  it('writes labels, a model and a report, which predict and score can use', async () => {
    await cli([
      IRIS,
      ...KMEANS,
      '--labels',
      at('out.csv'),
      '--model',
      at('model.json'),
      '--report',
      at('report.html'),
    ]);
    const labelled = readFileSync(at('out.csv'), 'utf8');
    const predicted = await cli(['predict', at('model.json'), IRIS]);
    expect(predicted.stdout.replace(/,(?:"[^"]*"|[^,\n]*),[^,\n]*,\w+$/gm, '')).toBe(
      labelled.replace(/,[^,\n]*$/gm, ''),
    );
    expect(readFileSync(at('report.html'), 'utf8')).toMatch(/--algorithm kmeans --k 3/);

    const scored = await cli([
      'score',
      at('out.csv'),
      '--cluster',
      'cluster',
      '--truth',
      'Species',
      '--scale',
      'none',
      '--json',
    ]);
    const { scores, agreement } = JSON.parse(scored.stdout);
    expect(scores.silhouette).toBeCloseTo(0.552819, 6); // scikit-learn
    expect(agreement.scores.rand).toBeCloseTo(0.8797315, 7);
  });

  it.each([
    [[IRIS, '--colums', 'a'], /unknown option.*--columns/],
    [[IRIS, '--k', 'three'], /whole number/],
    [[IRIS, '--k', '500'], /150/],
    [[IRIS, '--algorithm', 'kmean'], /Did you mean "kmeans"/],
    [[IRIS, '--algorithm', 'kmeans', '--set', 'nStarts=2'], /Did you mean "nStart"/],
    [[IRIS, '--set', 'nStart=2'], /--algorithm/],
    [[IRIS, '--plugin', './absent.js'], /cannot be loaded/],
    [[IRIS, '--json', '--labels', '-'], /write over/],
    [[IRIS, '--labels', at('absent/out.csv')], /folder that does not exist/],
    [[IRIS, '--labels', at('out.xlsx')], /writes text/],
    [[IRIS, '--plots', IRIS], /cannot be made a folder/],
    [['--json', 'list'], /flags after `list`/],
    [['-'], /standard input: is empty/],
    [['predict', IRIS, IRIS], /not JSON/],
    [[IRIS, '--previous', IRIS], /not JSON/],
    [[IRIS, '--name', 'Savers'], /needs a label/],
    [[IRIS, ...KMEANS, '--name', '3=Savers'], /no cluster 3/],
  ])('refuses %j in one line', async (args, message) => {
    const { code, stdout, stderr } = await cli(args);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^clusterlens: .*\n$/);
    expect(stderr).toMatch(message);
  });
});

describe('output files', () => {
  it('never replace the input, under any name', async () => {
    copyFileSync(IRIS, at('input.csv'));
    symlinkSync(at('input.csv'), at('link.csv'));
    expect((await cli([at('input.csv'), '--labels', at('link.csv')])).stderr).toMatch(/write over an input/);
  });

  it('stay as they were when writing fails halfway', async () => {
    writeFileSync(at('old.csv'), 'old');
    const before = readdirSync(folder);
    async function* failing() {
      yield 'new';
      throw new Error('halfway');
    }
    await expect(writeOutput(at('old.csv'), failing(), {})).rejects.toThrow('halfway');
    expect([readFileSync(at('old.csv'), 'utf8'), readdirSync(folder)]).toEqual(['old', before]);
  });
});

it('scores two labellings without any measurements', async () => {
  const { stdout } = await cli(['score', '-', '--cluster', 'a', '--truth', 'b'], {
    stdin: 'a,b\nx,p\nx,p\ny,p\ny,q\n',
  });
  expect(stdout).toMatch(/Rand index +0\.5\n/); // 3 of the 6 pairs agree
});

it("lists the built-in plugins with their options, and a user's own", async () => {
  const { stdout } = await cli(['list', '--plugin', new URL('files/stripes.mjs', import.meta.url).pathname]);
  expect(stdout).toMatch(/kmeans.*nStart.*stripes +Every k-th row.*silhouette.*adjustedRand/s);
});

describe('what a file holds', () => {
  const fault = (name) => fixturePath(`faults/${name}`);
  const QUICK = ['--algorithm', 'kmedoids', '--k', '3'];

  it("takes a matrix of distances as one, with scikit-learn's silhouette", async () => {
    const args = [fault('distance-square.csv'), ...QUICK, '--json'];
    expect(JSON.parse((await cli([...args, '--labels', at('d.csv')])).stdout).silhouette).toBeCloseTo(
      0.6669,
      4,
    );
    const scored = await cli(['score', at('d.csv'), '--cluster', 'cluster', '--json']);
    expect(JSON.parse(scored.stdout).scores.silhouette).toBeCloseTo(0.6669, 4);
    expect(JSON.parse((await cli([...args, '--no-precomputed'])).stdout).columns).toHaveLength(60);
    expect((await cli([...args, '--distance', 'cosine'])).stderr).toMatch(
      /holds distances.*--no-precomputed/,
    );
  });

  it('shows no address unless its column is named', async () => {
    const args = [fault('people.csv'), ...QUICK, '--json'];
    const { stdout } = await cli([...args, '--report', at('people.html')]);
    expect(stdout + readFileSync(at('people.html'), 'utf8')).not.toContain('@example.org');
    expect((await cli([...args, '--row-names', 'email'])).stdout).toContain('@example.org');
  });

  it('predicts the same clusters from its own labelled file', async () => {
    const outputs = ['--labels', at('commas.csv'), '--model', at('commas.json'), '--json'];
    const { labels } = JSON.parse((await cli([fault('decimal-commas.csv'), ...QUICK, ...outputs])).stdout);
    expect(
      JSON.parse((await cli(['predict', at('commas.json'), at('commas.csv'), '--json'])).stdout).labels,
    ).toEqual(labels);
  });

  it('leaves a row of zeros and a subtotal unassigned, also in predicting', async () => {
    const stdin = 'name,x,y\na,1,5\nb,2,6\nc,1,7\nNorth Total,4,18\nd,0,0\ne,8,1\nf,9,2\ng,7,1\n';
    const args = [
      '-',
      '--distance',
      'cosine',
      '--algorithm',
      'kmeans',
      '--k',
      '2',
      '--model',
      at('zero.json'),
      '--json',
    ];
    const { labels } = JSON.parse((await cli(args, { stdin })).stdout);
    expect(labels.slice(3, 5)).toEqual([-2, -2]);
    expect(
      JSON.parse((await cli(['predict', at('zero.json'), '-', '--json'], { stdin })).stdout).labels,
    ).toEqual(labels);
  });

  it('clusters the columns with --transpose, and names the columns used at the top', async () => {
    const stdin = 'gene,a,b,c,d\ng1,1,1.5,9,9.5\ng2,2,2.5,7,7.5\n';
    const { stdout, stderr } = await cli(
      ['-', '--transpose', '--algorithm', 'kmeans', '--k', '2', '--labels', '-'],
      { stdin },
    );
    expect(stdout).toMatch(/^name,g1,g2,cluster,silhouette\na,1,2,(\d),.*\nb,1.5,2.5,\1,/);
    expect(stderr.split('\n\n')[0]).toContain('Columns used: g1, g2. Set aside: name.');
  });
});
