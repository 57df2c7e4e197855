// Which settings apply beside each other. The panel shows, and the analysis gets, the same outcome of this.
import type { Analysis, Table } from 'clusterlens';
import type { Catalogue, Entry } from '../catalogue';
import type { Request, Settings } from '../request';

/** Why a setting does not apply. */
export type Reasons = Partial<Record<keyof Settings, string>>;

const because = (reason: string, ...names: (keyof Settings)[]): Reasons =>
  Object.fromEntries(names.map((name) => [name, reason]));

const OF_COLUMNS = ['columns', 'categorical', 'missing', 'scale', 'distance', 'transforms'] as const;
const FOR_DISTANCES = because('The cells are distances already.', ...OF_COLUMNS, 'exclude', 'text');
const FOR_TEXT = because('Texts are compared by their words alone.', ...OF_COLUMNS);
const FOR_CATEGORIES = because("Gower's distance takes each column as it is.", 'scale', 'transforms');

/** The entry with this id. */
export const entryOf = <Listed extends Entry>(entries: readonly Listed[], wanted?: string) =>
  entries.find(({ id }) => id === wanted);

/** The distances that the chosen algorithm works in. */
export function distancesFor({ algorithms, distances }: Catalogue, { algorithm }: Settings): Entry[] {
  const usable = entryOf(algorithms, algorithm)?.distances ?? 'any';
  return distances.filter(({ id }) => usable === 'any' || usable.includes(id));
}

/** Leaves out each column and plugin that is no longer there. */
function known({ settings, catalogue }: Request, table?: Table): Settings {
  const among = (ids: readonly string[]) => {
    const listed = new Set(ids);
    const one = (id?: string) => (id !== undefined && listed.has(id) ? id : undefined);
    const some = (chosen?: readonly string[]) =>
      chosen?.some((id) => listed.has(id)) ? chosen.filter((id) => listed.has(id)) : undefined;
    return { one, some };
  };
  const plugins = (entries: readonly Entry[]) => among(entries.map(({ id }) => id));
  const { one, some } = among(table?.columns.map(({ name }) => name) ?? []);
  return {
    ...settings,
    ...{ columns: some(settings.columns), exclude: some(settings.exclude) },
    ...{ categorical: some(settings.categorical), text: one(settings.text), weights: one(settings.weights) },
    ...{ truth: one(settings.truth), rowNames: one(settings.rowNames) },
    algorithm: plugins(catalogue.algorithms).one(settings.algorithm),
    distance: plugins(distancesFor(catalogue, settings)).one(settings.distance),
    metrics: plugins(catalogue.voters).some(settings.metrics),
    transforms: plugins(catalogue.transforms).some(settings.transforms),
  };
}

function reasonsFrom(settings: Settings, { algorithms }: Catalogue): Reasons {
  const algorithm = entryOf(algorithms, settings.algorithm);
  const isGower = settings.distance === 'gower' || (settings.categorical && !settings.transforms);
  return {
    ...(algorithm?.findsK && because(`${algorithm.title} finds k itself.`, 'k', 'kMin', 'kMax')),
    ...(algorithm?.weights === false && because(`${algorithm.title} takes no weights.`, 'weights')),
    ...(isGower && FOR_CATEGORIES),
    ...(settings.categorical && because("Categories need Gower's distance.", 'distance')),
    ...(settings.text && FOR_TEXT),
    ...(settings.precomputed && FOR_DISTANCES),
  };
}

/** What the library took the table for. That rules out a setting only while the user has left it open. */
function reasonsFound(settings: Settings, analysis?: Analysis): Reasons {
  if (analysis?.distance === 'precomputed' && settings.precomputed !== false) return FOR_DISTANCES;
  if (settings.distance || settings.transforms) return {};
  if (analysis?.distance === 'gower') return { scale: FOR_CATEGORIES.scale };
  const isText = analysis?.transforms.some(({ id }) => id === 'tfIdf');
  return isText ? { scale: FOR_TEXT.scale, missing: FOR_TEXT.missing, distance: FOR_TEXT.distance } : {};
}

/** The settings of `request` that apply to `table`, and why the others do not. */
export function applicable(request: Request, table?: Table, latest?: Analysis) {
  const chosen = known(request, table);
  const reasons = reasonsFrom(chosen, request.catalogue);
  const { options = {}, ...rest }: Settings = Object.fromEntries(
    Object.entries(chosen).filter(([name, value]) => value !== undefined && !(name in reasons)),
  );
  const inUse = pluginsNamedBy(rest);
  const settings: Settings = {
    ...rest,
    options: Object.fromEntries(Object.entries(options).filter(([id]) => inUse.includes(id))),
  };
  const found = Object.entries(reasonsFound(settings, latest)).filter(([name]) => !(name in settings));
  return { settings, reasons: { ...Object.fromEntries(found), ...reasons } as Reasons };
}

/** The ids of the plugins that the settings choose. */
export const pluginsNamedBy = ({ algorithm, distance, metrics = [], transforms = [] }: Settings): string[] =>
  [algorithm ?? [], distance ?? [], metrics, transforms].flat();
