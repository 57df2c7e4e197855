#!/usr/bin/env node
import { hasPipedInput } from './piped-input';
import { run } from './program';

const { env, stdout, stderr } = process;

// `npm start` moves to the repository's root, but paths were typed where the user stands.
const isNpmStart = env.npm_lifecycle_event === 'start' && env.npm_package_name === 'clusterlens';
if (isNpmStart && env.INIT_CWD) process.chdir(env.INIT_CWD);

// A reader such as `head` may close the pipe once it has enough.
for (const stream of [stdout, stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && stream === stdout)
      stderr.write(`clusterlens: cannot write the output (${error.code}).\n`);
    process.exit(error.code === 'EPIPE' ? 0 : 1);
  });
}

process.exitCode = await run(process.argv.slice(2), {
  get stdin() {
    return process.stdin;
  },
  stdout,
  stderr,
  // Whatever runs `npm start` must get its demonstration, even if it leaves the input open.
  isPiped: () => hasPipedInput(isNpmStart),
});
