import type { ReadOptions } from 'clusterlens';
import type { Source } from '../request';
import { sheets } from '../state/results';
import { binder } from './bind';
import { FlagField, NumberField, SelectField, TextField, Why } from './fields';

const NO_TEXT = 'A workbook has no delimiter or encoding.';

/** Overrules what the reader finds in a file. */
export function ReadingFields({ source, onChange }: { source: Source; onChange(change: ReadOptions): void }) {
  const { file, reading } = source;
  const sheetNames = sheets.get(file) ?? [];
  const reason = sheetNames.length > 0 ? NO_TEXT : undefined;
  const field = binder(reading, onChange, { delimiter: reason, encoding: reason });
  return (
    <>
      {sheetNames.length > 1 && (
        <SelectField
          {...field('sheet')}
          value={reading.sheet?.toString()}
          blank="auto"
          choices={sheetNames}
        />
      )}
      <details>
        <summary>
          Reading <span class="muted">{file.title}</span>
        </summary>
        <div class="fields">
          <div class="field-row">
            <TextField {...field('delimiter')} title="One character, or tab" />
            <TextField {...field('encoding')} />
          </div>
          <Why reasons={[reason]} />
          <div class="field-row">
            <FlagField {...field('header')} names={['yes', 'no']} />
            <NumberField {...field('skip')} min={0} />
          </div>
          <div class="field-row">
            <SelectField {...field('decimal')} blank="auto" choices={['point', 'comma']} />
            <SelectField
              {...field('transpose')}
              blank="rows"
              choices={['columns']}
              value={reading.transpose ? 'columns' : undefined}
              onChange={(name) => onChange({ transpose: name ? true : undefined })}
            />
          </div>
          <TextField
            {...field('na')}
            placeholder="such as -999; n/a"
            hint="Put a semicolon, or a comma and a space, between codes."
            value={reading.na?.join('; ')}
            onChange={(codes) =>
              onChange({ na: codes?.split(/;|,(?!\d)/).flatMap((code) => code.trim() || []) })
            }
          />
        </div>
      </details>
    </>
  );
}
