import { packageBuild } from '../../../tsup.base';

export default packageBuild(
  { main: 'training/main.ts', worker: 'training/worker.ts' },
  { dts: false, outDir: 'training/dist' },
);
