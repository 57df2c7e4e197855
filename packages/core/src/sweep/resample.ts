import type { FitJob } from './fit-job';

/** The part of a job that differs from one resample to the next. */
export type FitRows = Pick<FitJob, 'points' | 'weights' | 'newRows'>;

/** One resample. Its rows are made only where it is fitted, and only once. */
export interface Draw {
  fitRows(): FitRows;
}

/** Makes numbered resamples from plain data, so that another machine needs that data once, and then only numbers. */
export interface Resampler<Source extends object = object, Drawn extends Draw = Draw> {
  /** The id of the sweep metric that declares it, by which a worker finds it. */
  readonly metric: string;
  prepare(source: Source): (index: number) => Drawn;
}

/** A resample, and all that it takes to draw it again. */
export type Resample<Drawn extends Draw = Draw> = Drawn & {
  readonly metric: string;
  readonly source: object;
  readonly index: number;
};

/** A job on a resample. */
export interface ResampleJob extends Omit<FitJob, keyof FitRows> {
  readonly resample: Resample;
}

/** The resamples of `source`, by number, for the jobs of `fitEach`. */
export function resamplesOf<Source extends object, Drawn extends Draw>(
  resampler: Resampler<Source, Drawn>,
  source: Source,
): (index: number) => Resample<Drawn> {
  const draw = resampler.prepare(source);
  return (index) => ({ ...draw(index), metric: resampler.metric, source, index });
}

/** The job with its rows made. */
export function withRows<Job extends object>(job: Job | ResampleJob): Job | FitJob {
  if (!('resample' in job)) return job;
  const { resample, ...rest } = job;
  return { ...rest, ...resample.fitRows() };
}
