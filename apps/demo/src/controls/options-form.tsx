import { createRegistry, describeOption, type OptionSpec, optionText, parseOption } from 'clusterlens';
import type { Entry } from '../catalogue';
import type { Method } from '../request';
import { type FieldProps, NumberField, SelectField, TextField } from './fields';

/** The field for one option that a plugin declares. */
function OptionField({ spec, label, value, onChange }: FieldProps<unknown> & { spec: OptionSpec }) {
  const shared = { label, hint: spec.description };
  if (spec.type === 'choice' || spec.type === 'boolean') {
    const isFlag = spec.type === 'boolean';
    return (
      <SelectField
        {...shared}
        choices={isFlag ? ['true', 'false'] : spec.choices}
        blank={spec.default === undefined ? 'auto' : undefined}
        value={(value ?? spec.default)?.toString()}
        onChange={(name) => onChange(isFlag && name ? name === 'true' : name)}
      />
    );
  }
  if (spec.type !== 'integer' && spec.type !== 'number') {
    return (
      <TextField
        {...shared}
        value={value === undefined ? undefined : optionText(value)}
        placeholder={optionText(spec.default ?? 'auto')}
        title={describeOption(spec)}
        onChange={(text) => onChange(text && parseOption(spec, text, createRegistry([])))}
      />
    );
  }
  return (
    <NumberField
      {...{ ...shared, onChange }}
      value={value as number | undefined}
      placeholder={spec.default?.toString()}
      title={describeOption(spec)}
      min={spec.min ?? spec.above}
      max={spec.max}
      step={spec.type === 'number' ? 'any' : undefined}
    />
  );
}

interface OptionsFormProps extends Pick<Method, 'options'> {
  entry?: Entry;
  onChange(change: Method): void;
}

/** A form made from the options that a plugin declares, if it has any. */
export function OptionsForm({ entry, options, onChange }: OptionsFormProps) {
  if (!entry || Object.keys(entry.options).length === 0) return null;
  const { id, title, description } = entry;
  return (
    <details>
      <summary>
        Options <span class="muted">{title}</span>
      </summary>
      <div class="fields">
        {description && <small>{description}</small>}
        {Object.entries(entry.options).map(([name, spec]) => (
          <OptionField
            key={`${id} ${name}`}
            label={name}
            spec={spec}
            value={options?.[id]?.[name]}
            onChange={(value) =>
              onChange({ options: { ...options, [id]: { ...options?.[id], [name]: value } } })
            }
          />
        ))}
      </div>
    </details>
  );
}
