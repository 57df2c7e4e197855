import type { ReadOptions } from 'clusterlens';
import type { Upload } from '../request';
import { NumberField, SelectField, TextField } from './fields';

interface ReadingFieldsProps {
  upload: Upload;
  onChange(data: Upload['data'], options: ReadOptions): void;
}

/** Overrules what the reader finds in a file. Its errors name these options. */
export function ReadingFields({ upload: { data, options }, onChange }: ReadingFieldsProps) {
  const { delimiter, decimal, header, skip, sheet, encoding, na, transpose } = options;
  const change = (changed: ReadOptions) => onChange(data, { ...options, ...changed });
  return (
    <details>
      <summary>
        Reading <span class="muted">{data instanceof File ? data.name : 'pasted cells'}</span>
      </summary>
      <div class="fields">
        <div class="field-row">
          <TextField
            label="Delimiter"
            title="One character, or tab"
            value={delimiter}
            onChange={(delimiter) => change({ delimiter })}
          />
          <SelectField
            label="Decimal"
            blank="auto"
            choices={['point', 'comma']}
            value={decimal}
            onChange={(decimal) => change({ decimal })}
          />
        </div>
        <div class="field-row">
          <SelectField
            label="Header"
            blank="auto"
            choices={['true', 'false']}
            value={header?.toString()}
            onChange={(name) => change({ header: name ? name === 'true' : undefined })}
          />
          <NumberField label="Skip lines" min={0} value={skip} onChange={(skip) => change({ skip })} />
        </div>
        <div class="field-row">
          <TextField label="Sheet" value={sheet?.toString()} onChange={(sheet) => change({ sheet })} />
          <TextField label="Encoding" value={encoding} onChange={(encoding) => change({ encoding })} />
        </div>
        <SelectField
          label="Samples are"
          blank="rows"
          choices={['columns']}
          value={transpose ? 'columns' : undefined}
          onChange={(name) => change({ transpose: name ? true : undefined })}
        />
        <TextField
          label="Also means missing"
          placeholder="such as -999"
          value={na?.[0]}
          onChange={(word) => change({ na: word ? [word] : undefined })}
        />
      </div>
    </details>
  );
}
