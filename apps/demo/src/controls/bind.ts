import { LABELS } from '../settings/labels';

/** Gives the field for any of `values` its label, its value, and the reason if it does not apply. */
export const binder =
  <Values>(
    values: Values,
    onChange: (change: Values) => void,
    reasons: Partial<Record<keyof Values, string>> = {},
  ) =>
  <Name extends keyof Values & keyof typeof LABELS>(name: Name) => ({
    label: LABELS[name],
    reason: reasons[name],
    value: values[name],
    onChange: (value: Values[Name] | undefined) => onChange({ [name]: value } as Values),
  });
