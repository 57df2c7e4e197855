// Seeded damage to our own files. Set DAMAGE_RUNS for a longer search.
import { readdirSync, readFileSync } from 'node:fs';
import { createRandom, InputError } from '@clusterlens/core';
import { originalRows, readTable, selectFeatures } from '@clusterlens/data';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js';
import { expect, it } from 'vitest';

const RUNS = Number(process.env.DAMAGE_RUNS ?? 20);
const folder = new URL('./files/', import.meta.url);
const files = readdirSync(folder, { recursive: true }).filter((name) => /\w\.\w+$/.test(name));

/** Flips a bit, overwrites, drops, repeats or cuts off bytes. Runs of high bytes and of nines make counts huge. */
function damaged(original, random) {
  let bytes = Buffer.from(original);
  for (let left = 1 + random.integer(3); left > 0 && bytes.length > 0; left--) {
    const at = random.integer(bytes.length);
    const end = Math.min(bytes.length, at + 1 + random.integer(8));
    const spliced = (...middle) => Buffer.concat([bytes.subarray(0, at), ...middle, bytes.subarray(end)]);
    const flip = () => bytes.fill(bytes[at] ^ (1 << random.integer(8)), at, at + 1);
    const kinds = [
      ...[flip, flip, flip, flip],
      () => bytes.fill(random.integer(256), at, at + 1),
      ...[0, 0xff, 0xfe, 0x39].map((byte) => () => bytes.fill(byte, at, end)),
      () => spliced(),
      () => spliced(...Array(20).fill(bytes.subarray(at, end))),
      () => bytes.subarray(0, at),
    ];
    bytes = kinds[random.integer(kinds.length)]();
  }
  return bytes;
}

/** A whole archive around one damaged part, since a checksum would stop the damage before the parser. */
async function withDamagedPart(original, random) {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(original))).getEntries();
  const read = entries.filter(({ filename }) => /rels|work|styles|Strings/.test(filename));
  const victim = read[random.integer(read.length)];
  const zip = new ZipWriter(new Uint8ArrayWriter(), { level: 0 });
  for (const entry of read) {
    const part = await entry.getData(new Uint8ArrayWriter());
    await zip.add(
      entry.filename,
      new Uint8ArrayReader(new Uint8Array(entry === victim ? damaged(part, random) : part)),
    );
  }
  return zip.close();
}

it.each(files)('gives a table or an InputError for a damaged %s', async (name) => {
  const original = readFileSync(new URL(name, folder));
  for (let run = 0; run < RUNS; run++) {
    const random = createRandom(run).stream(name);
    const bytes =
      name.endsWith('.xlsx') && run % 2 ? await withDamagedPart(original, random) : damaged(original, random);
    try {
      const table = await readTable(bytes, { name });
      expect(table.rows * table.columns.length).toBeLessThan(1e6);
      expect(table.columns.filter(({ values }) => values.length !== table.rows)).toEqual([]);
      for await (const rows of originalRows(table)) expect(rows).toBeInstanceOf(Array);
      selectFeatures(table);
    } catch (cause) {
      if (!(cause instanceof InputError)) throw new Error(`run ${run}: ${cause}`, { cause });
    }
  }
});
