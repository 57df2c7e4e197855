import type { Analysis, Table } from 'clusterlens';
import type { Request, Settings } from '../request';
import type { Reasons } from '../settings/applicable';

/** What each part of the settings panel is given. */
export interface PanelProps {
  request: Request;
  /** Those of the request's settings that apply. */
  settings: Settings;
  reasons: Reasons;
  table?: Table;
  /** The latest analysis of `table`, which shows what the library chooses. */
  analysis?: Analysis;
  onChange(change: Settings): void;
}
