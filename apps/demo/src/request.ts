// What the page asks for and what it gets. All that goes to a worker is plain data.
import type { Analysis, AnalysisWords, AnyOptions, ClusterNames, ReadOptions, Table } from 'clusterlens';
import type { Catalogue } from './catalogue';

/** The name under which the plugin tab's code is saved. */
export const PLUGIN_FILE = 'plugin.mjs';

/** An entry of the list of data sets. */
export interface DataFile {
  readonly title: string;
  /** The name of its file, or the name under which it can be saved. */
  readonly fileName: string;
  readonly description?: string;
  /** Its bytes as they were when it was opened. One of the library's `datasets` has its key instead. */
  readonly content?: () => Promise<Blob>;
  readonly dataset?: string;
  readonly truth?: string;
}

/** A file, and how to read it. */
export interface Source {
  readonly file: DataFile;
  readonly reading: ReadOptions;
}

/** An algorithm by id, and its k. Without an id, `analyze` chooses. */
export interface Method {
  readonly algorithm?: string;
  readonly k?: number;
  /** The options of any plugin, by its id. */
  readonly options?: Readonly<Record<string, AnyOptions>>;
}

interface NamedSettings extends Method {
  readonly distance?: string;
  readonly metrics?: readonly string[];
  readonly transforms?: readonly string[];
  readonly truth?: string;
  readonly weights?: string;
}

/** The options of `analyze`, as the form holds them. */
export type Settings = NamedSettings & Omit<Analysis['settings'], keyof NamedSettings>;

/** All that the user has chosen. */
export interface Request {
  readonly source: Source;
  /** These include any that do not apply just now, which are kept for when they do. */
  readonly settings: Settings;
  /** The module from the plugin tab, once it has passed its checks. */
  readonly pluginCode?: string;
  /** What can be chosen, with the plugins of `pluginCode`. */
  readonly catalogue: Catalogue;
}

/** All that an analysis depends on. */
export interface Job {
  readonly table: Table;
  readonly settings: Settings;
  readonly pluginCode?: string;
}

/** What a worker answers. */
export interface Findings {
  readonly analysis: Analysis;
  readonly words: AnalysisWords;
  /** The files that `--plugin` must load for the same result. */
  readonly modules: readonly string[];
}

/** An analysis with the request that it answers, which the form may have left behind. */
export interface Result extends Findings {
  readonly request: Request;
  readonly job: Job;
  /** The names that the user has given. */
  readonly names: ClusterNames;
}

/** What a cluster is called: the user's name for it, or else the library's. */
export const nameOf = ({ names }: Result, { label, name }: Analysis['clusters'][number]): string =>
  names[label] ?? name;
