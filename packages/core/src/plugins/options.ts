import { InputError } from '../errors';
import { byKernelName, type DistanceName, distanceIds } from '../input/distance';
import type { Data } from '../input/points';
import { DEFAULT_SEED } from '../random';
import { describeValue, suggest } from '../wording';

/** What a plugin can be. */
export type PluginKind = 'algorithm' | 'intrinsic' | 'extrinsic' | 'sweep' | 'distance' | 'transform';

/** A plugin as the value of an option. Core checks its kind; cast it to `PluginOf<Kind>` for its whole type. */
export interface PluginValue<Kind extends PluginKind> {
  // biome-ignore lint/suspicious/noExplicitAny: each kind has its own call, and their types depend on this file.
  (...input: any[]): any;
  readonly kind: Kind;
  readonly id: string;
}

/** The values that an option, or each entry of a list, can have. */
export type ValueSpec =
  | {
      readonly type: 'integer' | 'number';
      readonly default?: number;
      readonly min?: number;
      readonly max?: number;
      /** An exclusive lower bound. */
      readonly above?: number;
    }
  | { readonly type: 'boolean'; readonly default?: boolean }
  | { readonly type: 'string'; readonly default?: string }
  | {
      readonly type: 'choice';
      readonly choices: readonly string[];
      readonly default?: string;
      /** What code may pass in place of a name. */
      readonly or?: 'points' | 'function';
      /** The names are ids of distances, and plugins may stand for them. */
      readonly kind?: 'distance';
    }
  | { readonly type: 'list'; readonly of: ValueSpec; readonly default?: readonly unknown[] }
  | { readonly type: 'plugin'; readonly kind: PluginKind; readonly default?: { readonly id: string } };

/** One option, declared as data. Its checks, its type, its CLI flag, its form field and its docs follow from this. */
export type OptionSpec = { readonly description: string } & ValueSpec;

/** A plugin's options, by name. */
export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

type ValueOf<Spec> = Spec extends { choices: readonly (infer Choice)[] }
  ?
      | Choice
      | (Spec extends { or: 'points' } ? Data : never)
      | (Spec extends { or: 'function' } ? (...values: never[]) => unknown : never)
  : Spec extends { type: 'boolean' }
    ? boolean
    : Spec extends { type: 'string' }
      ? string
      : Spec extends { of: infer Entry }
        ? readonly ValueOf<Entry>[]
        : Spec extends { kind: infer Kind extends PluginKind }
          ? PluginValue<Kind>
          : number;

/** The checked options that a plugin receives: only those without a default can be undefined. */
export type OptionValues<Specs> = string extends keyof Specs
  ? AnyOptions
  : {
      -readonly [Name in keyof Specs]:
        | ValueOf<Specs[Name]>
        | (Specs[Name] extends { default: unknown } ? never : undefined);
    };

/** Options whose names are not known when compiling, as from a command line or a form. */
export type AnyOptions = Readonly<Record<string, unknown>>;

/** The options that a caller may pass. */
export type GivenOptions<Specs> = string extends keyof Specs ? AnyOptions : Partial<OptionValues<Specs>>;

/** The `seed` option, which every random call shares. */
export const seedOption = {
  type: 'integer',
  default: DEFAULT_SEED,
  description: 'The same seed gives the same result',
} as const satisfies OptionSpec;

/** The `distance` option of a plugin that works with these distances. */
export const distanceOption = (distances: readonly DistanceName[] | 'any'): OptionSpec => ({
  type: 'choice',
  kind: 'distance',
  ...(distances === 'any'
    ? { choices: distanceIds, default: 'euclidean', or: 'function' }
    : { choices: distances, default: distances[0] }),
  description: 'How the distance between two rows is measured',
});

/** What an option accepts, in words: "a whole number from 1". */
export function describeOption(spec: ValueSpec): string {
  if (spec.type === 'string') return 'text';
  if (spec.type === 'list') return `a list, each entry ${describeOption(spec.of)}`;
  if (spec.type === 'plugin') return `a plugin of the kind ${spec.kind}`;
  if (spec.type === 'boolean') return 'true or false';
  if (spec.type === 'choice')
    return `one of ${spec.choices.join(', ')}${spec.or ? `, or your own ${spec.or}` : ''}`;
  const bound = (word: string, value?: number) => (value === undefined ? '' : ` ${word} ${value}`);
  const noun = spec.type === 'integer' ? 'a whole number' : 'a number';
  return noun + bound('above', spec.above) + bound('from', spec.min) + bound('up to', spec.max);
}

/** The kind of `value`, if it is a plugin. */
export const kindOfPlugin = (value: unknown): PluginKind | false | undefined =>
  typeof value === 'function' && Object(value).kind;

function accepts(spec: ValueSpec, value: unknown): boolean {
  if (spec.type === 'boolean' || spec.type === 'string') return typeof value === spec.type;
  if (spec.type === 'list')
    return Array.isArray(value) && [...value].every((entry) => accepts(spec.of, entry));
  if (spec.type === 'plugin') return kindOfPlugin(value) === spec.kind;
  if (spec.type === 'choice') {
    if (typeof value === 'string') return spec.choices.includes(value);
    if (spec.kind && kindOfPlugin(value))
      return kindOfPlugin(value) === spec.kind && (!!spec.or || spec.choices.includes(Object(value).id));
    return value !== null && spec.or === (typeof value === 'object' ? 'points' : typeof value);
  }
  const { min = -Infinity, max = Infinity, above = -Infinity } = spec;
  const isNumber = spec.type === 'integer' ? Number.isSafeInteger : Number.isFinite;
  return typeof value === 'number' && isNumber(value) && value >= min && value <= max && value > above;
}

/** The options that were really given: `{ seed: undefined }` says nothing. */
export function definedOptions(who: string, given: unknown = {}): AnyOptions {
  if (typeof given !== 'object' || given === null || 'length' in given) {
    throw new InputError(`${who}: the options are ${describeValue(given)}. Pass an object of named options.`);
  }
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
}

/** Checks `given` against `specs` and fills in defaults. Names in `others` pass through; any other is refused. */
export function checkOptions<const Specs extends OptionSpecs>(
  who: string,
  specs: Specs,
  given: object | undefined,
  others: readonly string[] = [],
): OptionValues<Specs> {
  const values: Record<string, unknown> = {};
  for (const name in specs) values[name] = specs[name].default;
  for (const [name, raw] of Object.entries(definedOptions(who, given))) {
    const value = specs[name]?.type === 'choice' ? byKernelName(raw) : raw;
    if (Object.hasOwn(specs, name)) {
      if (!accepts(specs[name], value)) {
        throw new InputError(
          `${who}: ${name} is ${describeValue(value)}. It must be ${describeOption(specs[name])}.`,
        );
      }
    } else if (!others.includes(name)) {
      throw new InputError(
        `${who}: there is no option "${name}". ${suggest(name, [...Object.keys(specs), ...others])}`,
      );
    }
    values[name] = value;
  }
  return values as OptionValues<Specs>;
}
