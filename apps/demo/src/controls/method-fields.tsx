import type { Method, Request } from '../request';
import { applicable, entryOf } from '../settings/applicable';
import { binder } from './bind';
import { NumberField, SelectField, Why } from './fields';
import { OptionsForm } from './options-form';

/** An algorithm, its k and its options. */
export function MethodFields({ request, onChange }: { request: Request; onChange(change: Method): void }) {
  const { algorithms } = request.catalogue;
  const { settings, reasons } = applicable(request);
  const field = binder<Method>(settings, onChange, reasons);
  return (
    <>
      <div class="field-row wide-first">
        <SelectField {...field('algorithm')} blank="Automatic" choices={algorithms} />
        <NumberField {...field('k')} min={1} />
      </div>
      <Why reasons={[reasons.k]} />
      <OptionsForm
        entry={entryOf(algorithms, settings.algorithm)}
        options={request.settings.options}
        onChange={onChange}
      />
    </>
  );
}
