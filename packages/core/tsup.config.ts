import { packageBuild } from '../../tsup.base';

export default packageBuild({
  index: 'src/index.ts',
  internal: 'src/internal.ts',
  tables: 'src/tables/index.ts',
  testing: 'src/testing/index.ts',
});
