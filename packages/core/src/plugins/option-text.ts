import type { ValueSpec } from './options';
import { isPlugin, type Registry } from './registry';

/** An option's value from a command line or a form. Text that fits no value is left for the option's check to refuse. */
export function parseOption(spec: ValueSpec | undefined, text: string, registry: Registry): unknown {
  switch (spec?.type) {
    case 'boolean':
      return /^(true|false)$/.test(text) ? text === 'true' : text;
    case 'integer':
    case 'number':
      return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
    case 'list':
      return text
        .split(',')
        .flatMap((entry) => (entry.trim() ? [parseOption(spec.of, entry.trim(), registry)] : []));
    case 'choice':
      return spec.kind && spec.or && !spec.choices.includes(text) ? registry.get(text, spec.kind) : text;
    case 'plugin':
      return registry.get(text, spec.kind);
    default:
      return text;
  }
}

/** An option's value as {@link parseOption} reads it. */
export const optionText = (value: unknown): string =>
  Array.isArray(value) ? value.map(optionText).join(',') : isPlugin(value) ? value.id : String(value);
