import { packageBuild } from '../../tsup.base';

export default packageBuild({
  index: 'src/index.ts',
  internal: 'src/internal.ts',
  'clusterlens-worker': 'src/threads/worker.ts',
  'clusterlens-helper': 'src/threads/helper.ts',
});
