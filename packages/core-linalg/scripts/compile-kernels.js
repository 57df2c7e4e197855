// Compiles each assembly/kernels/NAME.ts to src/generated/NAME.ts: the binary in base64, with its signatures.
// The fields of each `@unmanaged` class go to src/generated/layouts.ts, so a struct that lacks one does not compile.
// One binary per file keeps unused kernels out of a user's bundle. Arguments limit the run to those names.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import asc from 'assemblyscript/asc';

const root = resolve(import.meta.dirname, '..');
const FLAGS =
  '-O3 --runtime stub --noAssert --importMemory --noExportMemory --sharedMemory --initialMemory 1 --maximumMemory 65536 --enable simd,threads';

/** Every helper is inlined, so constant arguments specialise it. TypeScript tools reject the decorator in source. */
function readInlined(file, directory) {
  const path = resolve(directory, file);
  if (!path.startsWith(resolve(root, 'assembly'))) return null;
  const helpers = basename(resolve(path, '..')) === 'lib' ? /^(export )?function /gm : /^function /gm;
  return readFileSync(path, 'utf8').replace(helpers, '@inline $&');
}

function signatures(source) {
  return [...source.matchAll(/^export function (\w+)\(([^)]*)\): (\w+)/gm)].map(
    ([, name, parameters, result]) => {
      const typed = [...parameters.replace(/\/\/.*/g, '').matchAll(/(\w+):/g)].map(
        ([, word]) => `${word}: number`,
      );
      return `  ${name}(${typed.join(', ')}): ${result === 'void' ? 'void' : 'number'};`;
    },
  );
}

async function compile(name) {
  const entry = `assembly/kernels/${name}.ts`;
  let binary;
  const { error, stderr } = await asc.main(
    [entry, '--baseDir', root, '-o', 'out.wasm', ...FLAGS.split(' ')],
    {
      readFile: readInlined,
      writeFile: (_, bytes) => {
        binary = bytes;
      },
    },
  );
  if (error) throw new Error(`${entry}\n${stderr}`);
  const identifier = name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  writeFileSync(
    resolve(root, `src/generated/${name}.ts`),
    `import { kernelModule } from '../wasm/kernels';

type Kernels = {
${signatures(readFileSync(resolve(root, entry), 'utf8')).join('\n')}
};

export const ${identifier}Kernels = kernelModule<Kernels>('${Buffer.from(binary).toString('base64')}');
`,
  );
}

/** The field names of one `@unmanaged` class. A workspace writes them as 32-bit words, so no other width is allowed. */
function layoutOf([, name, body]) {
  const fields = [...body.matchAll(/^ {2}(\w+)!?: (\w+)/gm)];
  const wide = fields.find(([, , type]) => !['i32', 'u32', 'usize'].includes(type));
  if (wide) throw new Error(`${name}.${wide[1]} is ${wide[2]}. A struct holds only i32, u32 and usize.`);
  const names = JSON.stringify(fields.map(([, field]) => field));
  return `export const ${name[0].toLowerCase()}${name.slice(1)}Fields = ${names} as const;\n`;
}

function writeLayouts() {
  const files = readdirSync(resolve(root, 'assembly'), { recursive: true }).filter((file) =>
    file.endsWith('.ts'),
  );
  const sources = files.sort().map((file) => readFileSync(resolve(root, 'assembly', file), 'utf8'));
  const classes = sources.join('\n').matchAll(/^@unmanaged\s+(?:export )?class (\w+) \{(.*?)^\}/gms);
  writeFileSync(resolve(root, 'src/generated/layouts.ts'), [...classes].map(layoutOf).join(''));
}

mkdirSync(resolve(root, 'src/generated'), { recursive: true });
writeLayouts();
const all = readdirSync(resolve(root, 'assembly/kernels')).map((file) => basename(file, '.ts'));
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) await compile(name);
