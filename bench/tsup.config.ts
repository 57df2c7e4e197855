import { packageBuild } from '../tsup.base';

export default packageBuild(
  {
    accuracy: 'accuracy/main.ts',
    training: 'training/main.ts',
    'training-worker': 'training/worker.ts',
    speed: 'speed/main.ts',
    contestant: 'speed/contestant.ts',
  },
  { dts: false },
);
