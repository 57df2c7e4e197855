// What the page's lists and forms are made from: the plugins' declarations, as plain data.
import type { Metric, OptionSpecs } from 'clusterlens';

/** One plugin, with the options that its form offers. */
export interface Entry {
  readonly id: string;
  readonly title: string;
  readonly description?: string;
  readonly options: OptionSpecs;
}

interface AlgorithmEntry extends Entry {
  readonly findsK: boolean;
  readonly weights: boolean;
  readonly distances: 'any' | readonly string[];
}

/** Everything that can be chosen. */
export interface Catalogue {
  readonly algorithms: readonly AlgorithmEntry[];
  readonly voters: readonly Entry[];
  readonly agreements: readonly (Entry & Pick<Metric, 'better'>)[];
  readonly distances: readonly Entry[];
  readonly transforms: readonly Entry[];
  readonly scalings: readonly string[];
}
