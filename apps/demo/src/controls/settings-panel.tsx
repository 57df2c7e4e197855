import { DEFAULT_SEED } from 'clusterlens';
import type { Method, Request, Result, Settings } from '../request';
import type { Catalogue } from '../workers/catalogue';
import { CheckList } from './check-list';
import { NumberField, SelectField } from './fields';
import { MethodFields } from './method-fields';

interface SettingsProps {
  catalogue: Catalogue;
  request: Request;
  result?: Result;
  onChange(change: Settings): void;
}

const MISSING_CELLS = [
  { id: 'drop', title: 'leave row out' },
  { id: 'impute', title: 'use median' },
];

const distancesOf = ({ algorithms, distances }: Catalogue, { algorithm }: Method) =>
  algorithms.find(({ id }) => id === algorithm)?.distances ?? distances;

/** Which columns count, and how two rows are compared. */
export function ColumnSettings({
  catalogue,
  request: { source, settings },
  result,
  onChange,
}: SettingsProps) {
  const { columns } = source.table;
  const analysis = result?.source === source ? result.analysis : undefined;
  const reasons = new Map(analysis?.setAside.map(({ name, detail }) => [name, detail]));
  const used =
    settings.columns ??
    analysis?.columns ??
    columns.flatMap(({ name, kind }) => (kind === 'number' ? name : []));
  return (
    <>
      <CheckList
        label="Columns"
        items={columns.map(({ name }) => ({ id: name, title: name, note: reasons.get(name) }))}
        checked={used.filter((name) => name !== settings.truth)}
        isAutomatic={!settings.columns}
        onChange={(columns) =>
          onChange({
            columns,
            truth: columns?.find((name) => name === settings.truth) ? undefined : settings.truth,
          })
        }
      />
      <div class="field-row">
        <SelectField
          label="Scaling"
          blank="auto"
          choices={catalogue.scalings}
          value={settings.scale}
          onChange={(scale) => onChange({ scale })}
        />
        <SelectField<Extract<Settings['distance'], string>>
          label="Distance"
          blank="auto"
          choices={distancesOf(catalogue, settings)}
          value={typeof settings.distance === 'string' ? settings.distance : undefined}
          onChange={(distance) => onChange({ distance })}
        />
      </div>
      <div class="field-row">
        <SelectField
          label="Known classes"
          blank="none"
          choices={columns.map(({ name }) => name)}
          value={settings.truth}
          onChange={(truth) => onChange({ truth })}
        />
        <SelectField
          label="Missing cells"
          choices={MISSING_CELLS}
          value={settings.missing ?? 'drop'}
          onChange={(missing) => onChange({ missing })}
        />
      </div>
      <div class="field-row">
        <SelectField
          label="Row names"
          blank="auto"
          choices={columns.map(({ name }) => name)}
          value={settings.rowNames}
          onChange={(rowNames) => onChange({ rowNames })}
        />
        <SelectField
          label="Cells hold"
          blank="auto"
          choices={['measurements', 'distances']}
          value={
            settings.precomputed === undefined
              ? undefined
              : settings.precomputed
                ? 'distances'
                : 'measurements'
          }
          onChange={(name) => onChange({ precomputed: name && name === 'distances' })}
        />
      </div>
    </>
  );
}

/** The algorithm, and how k is chosen. */
export function MethodSettings({ catalogue, request: { settings }, result, onChange }: SettingsProps) {
  const changeMethod = (change: Method) => {
    const distances = distancesOf(catalogue, { ...settings, ...change });
    onChange({
      ...change,
      distance: distances.includes(`${settings.distance}`) ? settings.distance : undefined,
    });
  };
  return (
    <>
      <MethodFields catalogue={catalogue} method={settings} onChange={changeMethod} />
      <div class="field-row">
        <NumberField label="Least k" min={1} value={settings.kMin} onChange={(kMin) => onChange({ kMin })} />
        <NumberField label="Most k" min={1} value={settings.kMax} onChange={(kMax) => onChange({ kMax })} />
        <NumberField
          label="Seed"
          placeholder={String(DEFAULT_SEED)}
          value={settings.seed}
          onChange={(seed) => onChange({ seed })}
        />
      </div>
      <CheckList
        label="Metrics that vote"
        items={catalogue.voters}
        checked={settings.metrics ?? Object.keys(result?.analysis.sweep?.votes ?? {})}
        isAutomatic={!settings.metrics}
        onChange={(metrics) => onChange({ metrics })}
      />
    </>
  );
}
