import { DEFAULT_SEED } from 'clusterlens';
import type { Entry } from '../catalogue';
import { distancesFor, entryOf } from '../settings/applicable';
import { LABELS } from '../settings/labels';
import { binder } from './bind';
import { CheckList, toggled } from './check-list';
import { NumberField, SelectField, Why } from './fields';
import { MethodFields } from './method-fields';
import { OptionsForm } from './options-form';
import type { PanelProps } from './panel';

const optionsForms = (
  { request, onChange }: PanelProps,
  entries: readonly Entry[],
  ids: readonly string[] = [],
) =>
  ids.map((id) => (
    <OptionsForm
      key={id}
      entry={entryOf(entries, id)}
      options={request.settings.options}
      onChange={onChange}
    />
  ));

/** How two rows are compared. */
export function DistanceSettings(props: PanelProps) {
  const {
    request: { catalogue },
    settings,
    reasons,
    onChange,
  } = props;
  const field = binder(settings, onChange, reasons);
  const { transforms, distance } = settings;
  const stepOf = (id: string) =>
    transforms?.includes(id) ? `step ${transforms.indexOf(id) + 1}` : undefined;
  return (
    <>
      <div class="field-row">
        <SelectField {...field('scale')} blank="auto" choices={catalogue.scalings} />
        <SelectField
          {...field('distance')}
          blank="auto"
          choices={distancesFor(catalogue, settings).map(({ id }) => id)}
        />
      </div>
      <Why reasons={[reasons.scale, reasons.distance]} />
      {optionsForms(props, catalogue.distances, distance ? [distance] : [])}
      <CheckList
        label={LABELS.transforms}
        items={catalogue.transforms.map((entry) => ({ ...entry, note: stepOf(entry.id) }))}
        checked={transforms}
        ruledOut={catalogue.transforms.map(({ id }) => id)}
        reason={reasons.transforms}
        onToggle={(id, isWanted) => onChange({ transforms: toggled(transforms, id, isWanted) })}
      />
      {optionsForms(props, catalogue.transforms, transforms)}
    </>
  );
}

/** The algorithm, and how k is chosen. */
export function MethodSettings(props: PanelProps) {
  const { request, settings, reasons, analysis, onChange } = props;
  const { voters } = request.catalogue;
  const field = binder(settings, onChange, reasons);
  const voting = settings.metrics ?? Object.keys(analysis?.sweep?.votes ?? {});
  return (
    <>
      <MethodFields request={request} onChange={onChange} />
      <div class="field-row">
        <NumberField {...field('kMin')} min={1} />
        <NumberField {...field('kMax')} min={1} />
        <NumberField {...field('seed')} placeholder={String(DEFAULT_SEED)} />
      </div>
      <CheckList
        label={LABELS.metrics}
        items={voters}
        checked={voting}
        onToggle={(id, isWanted) => onChange({ metrics: toggled(voting, id, isWanted) })}
        onReset={settings.metrics && (() => onChange({ metrics: undefined }))}
      />
      {optionsForms(props, voters, settings.metrics)}
    </>
  );
}
