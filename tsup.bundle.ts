// All the packages as one, built from their sources with npm alone. This is what `npm install git+…` installs.
import { packageBuild } from './tsup.base';

export default packageBuild({
  index: 'packages/clusterlens/src/index.ts',
  testing: 'packages/clusterlens/src/testing.ts',
  queue: 'packages/queue/src/index.ts',
  cli: 'packages/clusterlens/src/cli/main.ts',
  'clusterlens-worker': 'packages/core-linalg/src/threads/worker.ts',
  'clusterlens-helper': 'packages/core-linalg/src/threads/helper.ts',
});
