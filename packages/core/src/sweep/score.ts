import { isAbstention, NotDefinedError } from '../errors';
import type { Distance } from '../input/distance';
import type { Input } from '../input/input';
import { encodeLabels } from '../input/labels';
import type { PlainClustering } from '../plugins/fitting';
import { checkAbilities } from '../plugins/intrinsic-metric';
import { metricValue } from '../plugins/metric-value';
import type { OptionSpecs, OptionValues } from '../plugins/options';
import { createPartitions, type Measured, type Partition, type PartitionOptions } from '../plugins/partition';
import type { ScoringMetric } from '../plugins/scoring-metric';
import type { Figures, Sweep } from '../plugins/sweep';
import { pickRuleOf } from './metric-info';
import { discountForNoise } from './noise-discount';

/** One metric over several partitions. */
export interface Curve {
  values: (number | null)[];
  /** Why a value is `null`. */
  reasons: (string | null)[];
  /** The k that the metric's rule picks. */
  pick: number | null;
}

/** What metrics see of one fit. */
export interface Labelling {
  /** The k that was asked for. */
  readonly k: number;
  /** The labels, or the reason why there are none. */
  readonly labels: Int32Array | string;
  readonly figures?: Figures;
}

/** A fit, or the reason for having none, without the arrays that would be slow to send to another thread. */
export function labellingOf(k: number, fit: PlainClustering | string): Labelling {
  if (typeof fit === 'string') return { k, labels: fit };
  const figures = Object.entries(fit).filter(([, value]) => ['number', 'boolean'].includes(typeof value));
  return { k, labels: fit.labels, figures: Object.fromEntries(figures) as Figures };
}

/** Labellings of the same rows, and the metrics to judge them by. */
export interface ScoreJob extends Measured<Input> {
  readonly labellings: readonly Labelling[];
  /** The k to score, where others are present only as neighbours. By default, all. */
  readonly ks?: readonly number[];
  /** Intrinsic metrics, and sweep metrics that define `compute`. */
  readonly metrics: readonly ScoringMetric[];
  readonly seed: number;
}

type Settings = PartitionOptions & { distance: Distance };

function checkFigures(needed: readonly string[] | undefined, figures: Figures): void {
  const missing = needed?.find((name) => typeof figures[name] !== 'number');
  if (missing) throw new NotDefinedError(`needs an algorithm whose fits report ${missing}`);
}

/** Metrics that judge the same rows in the same way get the same partitions, and so share statistics. */
function partitionSource({ points, weights, labellings }: ScoreJob) {
  const encoded = labellings.flatMap(({ labels }) =>
    typeof labels === 'string' ? [] : [encodeLabels(labels)],
  );
  const made: { key: unknown[]; partitions: (() => Partition<Input>)[] }[] = [];
  return (settings: Settings): (() => Partition<Input>)[] => {
    const key = [settings.distance, settings.noise, settings.sampleSize, settings.seed];
    const known = made.find((entry) => entry.key.every((part, i) => part === key[i]));
    if (known) return known.partitions;
    const present = createPartitions({ points, weights, distance: settings.distance }, encoded, settings);
    const missing = (reason: string) => (): never => {
      throw new NotDefinedError(reason);
    };
    let next = 0;
    const partitions = labellings.map(({ labels }) =>
      typeof labels === 'string' ? missing(labels) : present[next++],
    );
    made.push({ key, partitions });
    return partitions;
  };
}

/** One curve per metric. A metric without a value abstains with its reason, and the others go on. */
export function scorePartitions(job: ScoreJob): Curve[] {
  const partitionsFor = partitionSource(job);
  const scored = [...job.labellings.entries()].filter(([, { k }]) => job.ks?.includes(k) ?? true);
  const ks = scored.map(([, { k }]) => k);

  return job.metrics.map((metric) => {
    const options = metric.resolve({ distance: job.distance, seed: job.seed, ...metric.defaults });
    const partitions = partitionsFor(options as unknown as Settings);
    const own = options as OptionValues<OptionSpecs>;
    const sweep: Sweep<Input> = {
      ks,
      has: (k) =>
        job.labellings.some((labelling) => labelling.k === k && typeof labelling.labels !== 'string'),
      at(k) {
        const partition = partitions[job.labellings.findIndex((labelling) => labelling.k === k)];
        if (!partition) throw new NotDefinedError(`needs the partition for k = ${k}`);
        return partition();
      },
      figuresAt: (k) => job.labellings.find((labelling) => labelling.k === k)?.figures ?? {},
    };
    const cells = scored.map(([index, { k }]) => {
      try {
        const value = metricValue(metric.id, () => {
          checkAbilities(metric, job);
          const partition = partitions[index]();
          if (metric.kind === 'sweep') checkFigures(metric.figures, sweep.figuresAt(k));
          return metric.kind === 'intrinsic'
            ? metric.compute(partition, own)
            : (metric.compute?.(k, sweep, own) as number);
        });
        return { value, fair: discountForNoise(metric, value, partitions[index]().coverage), reason: null };
      } catch (error) {
        if (isAbstention(error)) return { value: null, fair: null, reason: error.message };
        throw error;
      }
    });
    return {
      values: cells.map(({ value }) => value),
      reasons: cells.map(({ reason }) => reason),
      pick: pickRuleOf(metric).choose({ ks, values: cells.map(({ fair }) => fair) }, sweep as Sweep),
    };
  });
}
