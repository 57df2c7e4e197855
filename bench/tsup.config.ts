import { packageBuild } from '../tsup.base';

export default packageBuild(
  {
    accuracy: 'accuracy/main.ts',
    speed: 'speed/main.ts',
    contestant: 'speed/contestant.ts',
  },
  { dts: false },
);
