import { createRegistry, describeOption, type OptionSpec, optionText, parseOption } from 'clusterlens';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';

interface FieldProps<Value> {
  label: string;
  hint?: string;
  /** Undefined leaves the choice to the library. */
  value: Value | undefined;
  onChange(value: Value | undefined): void;
}

function Field({
  id,
  label,
  hint,
  children,
}: {
  id: string;
  label: string;
  hint?: string;
  children: ComponentChildren;
}) {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** One entry of a list. */
export type Choice = string | { readonly id: string; readonly title: string };

/** A list to pick from. With `blank`, its first entry picks nothing. */
export function SelectField<Value extends string>(
  props: FieldProps<Value> & { choices: readonly Choice[]; blank?: string },
) {
  const { label, hint, value, choices, blank, onChange } = props;
  const id = useId();
  return (
    <Field {...{ id, label, hint }}>
      <select
        id={id}
        aria-describedby={hint && `${id}-hint`}
        value={value ?? ''}
        onChange={({ currentTarget }) => onChange((currentTarget.value as Value) || undefined)}
      >
        {blank && <option value="">{blank}</option>}
        {choices
          .map((choice) => (typeof choice === 'string' ? { id: choice, title: choice } : choice))
          .map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
      </select>
    </Field>
  );
}

interface Limits {
  placeholder?: string;
  title?: string;
  min?: number;
  max?: number;
  step?: 'any';
}

/** Text, which counts once the user leaves the field or presses Enter. */
export function TextField(props: FieldProps<string> & Limits & { type?: 'number' }) {
  const { label, hint, value, onChange, placeholder = 'auto', type, ...limits } = props;
  const id = useId();
  // What is being typed has to outlive the renders that a run's progress causes.
  const [draft, setDraft] = useState(value ?? '');
  useLayoutEffect(() => setDraft(value ?? ''), [value]);
  return (
    <Field {...{ id, label, hint }}>
      <input
        {...{ id, placeholder, ...limits, ...(type ? { type } : { autocapitalize: 'off' }) }}
        aria-describedby={hint && `${id}-hint`}
        value={draft}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      />
    </Field>
  );
}

/** A number. The library checks it, and says what would work. */
export const NumberField = ({ value, onChange, ...rest }: FieldProps<number> & Limits) => (
  <TextField
    {...rest}
    type="number"
    value={value?.toString()}
    onChange={(text) => onChange(text ? Number(text) : undefined)}
  />
);

/** The field for one option that a plugin declares. */
export function OptionField({ spec, label, value, onChange }: FieldProps<unknown> & { spec: OptionSpec }) {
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
