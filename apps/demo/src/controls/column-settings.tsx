import { inPageWords, LABELS } from '../settings/labels';
import { binder } from './bind';
import { CheckList, toggled } from './check-list';
import { FlagField, SelectField, Why } from './fields';
import type { PanelProps } from './panel';

const MISSING_CELLS = [
  { id: 'drop', title: 'drop: leave row out' },
  { id: 'impute', title: 'impute: use median' },
];

/** Unticking a column only leaves it out, so that the library still judges the others. Ticking one more fixes the list. */
function ColumnList({ table, analysis, settings, reasons, onChange }: PanelProps) {
  const { columns, exclude, truth, categorical } = settings;
  const notes = new Map(analysis?.setAside.map(({ name, detail }) => [name, detail && inPageWords(detail)]));
  const ruledOut = [...(exclude ?? []), ...(truth ? [truth] : [])];
  const letBackIn = analysis?.settings.exclude ?? [];
  const used = (columns ?? (analysis && [...analysis.columns, ...letBackIn]))?.filter(
    (name) => !ruledOut.includes(name),
  );
  function toggle(name: string, isWanted: boolean) {
    const isListed = columns || (isWanted && used && !exclude?.includes(name));
    onChange({
      columns: isListed ? toggled(used, name, isWanted) : undefined,
      exclude: toggled(exclude, name, !isWanted && !columns),
      categorical: toggled(categorical, name, false),
      ...(name === truth && { truth: undefined }),
    });
  }
  return (
    <CheckList
      label={LABELS.columns}
      items={table?.columns.map(({ name }) => ({ id: name, title: name, note: notes.get(name) })) ?? []}
      checked={used}
      ruledOut={ruledOut}
      reason={reasons.columns}
      onToggle={toggle}
      onReset={Boolean(columns || exclude) && (() => onChange({ columns: undefined, exclude: undefined }))}
    />
  );
}

/** Which columns count, and as what. */
export function ColumnSettings(props: PanelProps) {
  const { table, settings, reasons, onChange } = props;
  const field = binder(settings, onChange, reasons);
  const columns = table?.columns ?? [];
  const names = columns.map(({ name }) => name);
  const namesOf = (wanted: string) => columns.flatMap(({ name, kind }) => (kind === wanted ? name : []));
  return (
    <>
      <ColumnList {...props} />
      <div class="field-row">
        <SelectField {...field('truth')} blank="none" choices={names} />
        <SelectField {...field('text')} blank="auto" choices={namesOf('text')} />
      </div>
      <Why reasons={[reasons.text]} />
      <details>
        <summary>More about the columns</summary>
        <div class="fields">
          <div class="field-row">
            <SelectField {...field('rowNames')} blank="auto" choices={names} />
            <FlagField {...field('precomputed')} names={['distances', 'measurements']} />
          </div>
          <div class="field-row">
            <SelectField {...field('missing')} blank="auto" choices={MISSING_CELLS} />
            <SelectField {...field('weights')} blank="none" choices={namesOf('number')} />
          </div>
          <Why reasons={[reasons.missing, reasons.weights]} />
          <CheckList
            label={LABELS.categorical}
            items={names.map((name) => ({ id: name, title: name }))}
            checked={settings.categorical ?? []}
            reason={reasons.categorical}
            onToggle={(name, isWanted) =>
              onChange({ categorical: toggled(settings.categorical, name, isWanted) })
            }
          />
        </div>
      </details>
    </>
  );
}
