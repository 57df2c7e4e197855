// Options, fits and states as JSON. What JSON cannot hold becomes an object tagged with "$".
import { InputError } from '../errors';
import { describeValue } from '../wording';
import type { AnyOptions } from './options';
import { isPlugin, type Plugin, type Registry } from './registry';

const arrayTypes = () => [
  ...[Float64Array, Float32Array, Int32Array, Uint32Array],
  ...[Int16Array, Uint16Array, Int8Array, Uint8Array],
];

const mapValues = (record: object, map: (value: unknown) => unknown) =>
  Object.fromEntries(
    Object.entries(record).flatMap(([name, value]) => (value === undefined ? [] : [[name, map(value)]])),
  );

/** `value` as data that JSON keeps whole. Typed arrays, NaN and infinities are tagged, and plugins are named by id. */
export function toSaved(value: unknown, who = 'toSaved'): unknown {
  const save = (part: unknown) => toSaved(part, who);
  if (typeof value === 'number')
    return Number.isFinite(value) ? value + 0 : { $: 'number', value: String(value) };
  if (value === null || ['undefined', 'string', 'boolean'].includes(typeof value)) return value ?? null;
  if (Array.isArray(value)) return value.map(save);
  if (isPlugin(value)) return { $: 'plugin', kind: value.kind, id: value.id, options: save(value.defaults) };
  const type = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (type === 'Object') {
    const fields = mapValues(value as object, save);
    return '$' in fields ? { $: 'object', value: fields } : fields;
  }
  if (arrayTypes().some(({ name }) => name === type)) {
    const numbers = Array.from(value as Float64Array);
    return {
      $: type,
      value: numbers.map((number) => (Number.isFinite(number) ? number + 0 : String(number))),
    };
  }
  throw new InputError(
    `${who}: a ${type} cannot be saved. Use numbers, text, arrays, plain objects and plugins.`,
  );
}

/** A plugin with exactly these options, whatever defaults the given copy of it has. */
export const rebound = <Kind extends Plugin>(plugin: Kind, options: AnyOptions): Kind =>
  plugin.unbound.with(options) as Kind;

/** The reverse of {@link toSaved}. Plugins are looked up in `registry`. */
export function fromSaved(saved: unknown, registry: Pick<Registry, 'get'>): unknown {
  const load = (part: unknown) => fromSaved(part, registry);
  if (typeof saved !== 'object' || saved === null) return saved;
  if (Array.isArray(saved)) return saved.map(load);
  if (!('$' in saved)) return mapValues(saved, load);
  const { $: tag, value, kind, id, options } = Object(saved);
  if (tag === 'number') return Number(value);
  if (tag === 'object') return mapValues(Object(value), load);
  if (tag === 'plugin') return rebound(registry.get(id, kind) as Plugin, load(options) as AnyOptions);
  const Type = arrayTypes().find(({ name }) => name === tag);
  if (Type && Array.isArray(value)) return new Type(value);
  throw new InputError(`The saved value tagged ${describeValue(tag)} is damaged. Save it again.`);
}
