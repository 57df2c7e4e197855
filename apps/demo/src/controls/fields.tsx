import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';

/** What every field takes. */
export interface FieldProps<Value> {
  label: string;
  hint?: string;
  /** Why it does not apply. This disables it. */
  reason?: string;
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

const disabledFor = (reason?: string) => reason && { disabled: true, title: reason };

/** Says once why any of the controls above it do not apply. */
export const Why = ({ reasons }: { reasons: readonly (string | undefined)[] }) =>
  reasons.some(Boolean) && <small class="why">{[...new Set(reasons)].join(' ')}</small>;

/** A list that chooses between yes and no under two names. */
export const FlagField = ({
  names: [yes, no],
  value,
  onChange,
  ...rest
}: FieldProps<boolean> & { names: readonly [string, string] }) => (
  <SelectField
    {...rest}
    blank="auto"
    choices={[yes, no]}
    value={value === undefined ? undefined : value ? yes : no}
    onChange={(name) => onChange(name ? name === yes : undefined)}
  />
);

/** One entry of a list. */
export type Choice = string | { readonly id: string; readonly title: string };

/** A list to pick from. With `blank`, its first entry picks nothing. */
export function SelectField<Value extends string>(
  props: FieldProps<Value> & { choices: readonly Choice[]; blank?: string },
) {
  const { label, hint, reason, value, choices, blank, onChange } = props;
  const id = useId();
  return (
    <Field {...{ id, label, hint }}>
      <select
        id={id}
        aria-describedby={hint && `${id}-hint`}
        {...disabledFor(reason)}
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
  const { label, hint, reason, value, onChange, placeholder = 'auto', type, ...limits } = props;
  const id = useId();
  // What is being typed has to outlive the renders that a run's progress causes.
  const [draft, setDraft] = useState(value ?? '');
  useLayoutEffect(() => setDraft(value ?? ''), [value]);
  return (
    <Field {...{ id, label, hint }}>
      <input
        {...{ id, placeholder, ...limits, ...(type ? { type } : { autocapitalize: 'off' }) }}
        aria-describedby={hint && `${id}-hint`}
        {...disabledFor(reason)}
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
