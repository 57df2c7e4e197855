import type { OptionSpecs } from './options';
import type { PluginDeclaration } from './plugin';

/** What every metric says about itself. */
export interface MetricDeclaration<Specs extends OptionSpecs = OptionSpecs> extends PluginDeclaration<Specs> {
  readonly range: readonly [number, number];
  /** `'neither'` for a curve that is read by its shape or against a threshold. */
  readonly better: 'higher' | 'lower' | 'neither';
}

/** A metric's declaration as plain data, as results carry it for tables and plots. */
export interface MetricInfo extends Pick<MetricDeclaration, 'id' | 'title' | 'better' | 'reference'> {
  /** How it picks k, in words. */
  readonly rule: string;
  readonly sameAs?: string;
}
