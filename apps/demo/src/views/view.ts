import type { Result } from '../request';
import type { Workbench } from '../state/use-workbench';

/** What every view is given. */
export interface ViewProps {
  result: Result;
  workbench: Workbench;
  /** False while it is kept alive behind another tab. */
  isShown: boolean;
}
