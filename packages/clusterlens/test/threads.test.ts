import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';

const program = fileURLToPath(new URL('./threads/scenarios.js', import.meta.url));
const run = (scenario) =>
  JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', program, scenario], {
      encoding: 'utf8',
      timeout: 100_000,
    }),
  );

describe('the thread pool', () => {
  it('gives drivers the same bits for any number of threads, and says how many it used', () => {
    const [one, two, five] = run('drivers');
    expect([two.digest, five.digest]).toEqual([one.digest, one.digest]);
    expect([one.used, two.used, five.used]).toEqual([1, 2, 5]);
  });

  it('gives single fits and scores the same bits for any number of threads', () => {
    expect(new Set(run('kernels')).size).toBe(1);
    expect(new Set(run('maps')).size).toBe(1);
    expect(new Set(run('graphs')).size).toBe(1);
  });

  it('works within the memory of a device that refuses 4 GB, and states that limit', () => {
    expect(run('stintedMemory')).toEqual([3, expect.stringMatching(/^InputError.*the limit is 0.3 GB/)]);
  });

  it('is not used for small data', () => {
    expect(run('small')).toBe(1);
  });

  it('reports a plugin that throws or a worker that dies, and then works again', () => {
    expect(run('faults')).toEqual({
      throws: ['RangeError: out of range', true],
      refuses: ['InputError: refuses: no', true],
      exits: ['PluginError: A worker thread died: it exited with code 3.', true],
    });
  });

  it('aborts even an endless loop, and then works again', () => {
    expect(run('abort')).toEqual([
      expect.stringMatching(/^TimeoutError/),
      expect.stringMatching(/^AbortError/),
      true,
    ]);
  });

  it('runs a plugin that a worker cannot load on the calling thread', () => {
    expect(run('unsendable')).toEqual(Array(3).fill([true, 1]));
  });

  it("sends a user's distance with its options, and does shared work once on each worker", () => {
    expect(run('options')).toEqual(Array(9).fill([false, 3, 1]));
  });

  it('keeps calls that run at once apart, when one of them is aborted too', () => {
    const [atOnce, alone] = run('together');
    expect(atOnce).toEqual(alone);
  });

  it('reports progress that rises from 0 to 1', () => {
    const fractions = run('progress');
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
  });

  it('holds no more memory after 10,000 calls', () => {
    const [before, after] = run('memory');
    expect(after - before).toBeLessThan(1e6);
  });
});
