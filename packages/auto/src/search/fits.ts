import type { Points, Runner } from '@clusterlens/core';
import type { Inquiry } from '../inquiry';
import { type Parts, partsOf } from './families';
import { isWide, type Mixture, mixturesOf, mixtureView } from './mixture';
import { type Round, roundsOf } from './round';
import { coordinatesOf, leadingSpace } from './space';
import { withStraysDrawnIn } from './strays';

/** Algorithms make more parts than there may be clusters, since parts can be joined but not split. */
const USUAL_PARTS = 24;
const SPARE_PARTS = 1.2;
/** Mixtures start from the columns themselves up to this many, and beyond that from their leading components. */
const MOST_OWN_COLUMNS = 64;

/** What a search is asked. */
export type Question = Pick<Inquiry, 'sample' | 'distance' | 'random' | 'kMax'>;

/** Everything that the algorithms made of the sample. */
export interface Fits {
  /** The sample as Euclidean coordinates, and as the mixtures saw it. */
  readonly points: Points;
  readonly view: Points;
  readonly isWide: boolean;
  /** Whether the coordinates stand for another distance, which bends even a plain cloud. */
  readonly isCurved: boolean;
  /** Cuts that are meant to be too fine. */
  readonly cuts: readonly Parts[];
  /** By rising k. */
  readonly rounds: readonly Round[];
  /** The best first. */
  readonly mixtures: readonly Mixture[];
}

/** Runs every family of algorithms on the sample. This is the first half of the runner's progress. */
export async function fitsOf({ sample, distance, random, kMax }: Question, runner: Runner): Promise<Fits> {
  const trying = runner.stage('Trying algorithms', 0.15);
  const inTurn = <Value>(work: () => Value) => trying.pause(0).then(work);
  const full = await inTurn(() => withStraysDrawnIn(coordinatesOf(sample, distance, random)));
  const points = await inTurn(() => leadingSpace(full));
  const coordinates = full.columns > MOST_OWN_COLUMNS ? points : full;
  const view = await inTurn(() => mixtureView(coordinates, random.stream('blur')));
  return {
    ...{ points, view, isWide: isWide(coordinates) },
    isCurved: Boolean(sample.dissimilarity) || (distance !== 'euclidean' && distance !== 'squaredEuclidean'),
    cuts: await partsOf(points, Math.max(USUAL_PARTS, Math.ceil(SPARE_PARTS * kMax)), trying),
    mixtures: await mixturesOf(view, Math.max(kMax, USUAL_PARTS / 2), runner.stage('Fitting mixtures', 0.15)),
    rounds: await roundsOf(points, kMax, runner.stage('Counting round clusters', 0.2)),
  };
}
