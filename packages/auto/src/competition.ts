// Which algorithms may give the answer. It follows from the registry and from what each declares.
import {
  type ClusterAlgorithm,
  type Distance,
  ExecutorError,
  type Input,
  kindOf,
  type Runner,
} from '@clusterlens/core';
import { kindsTakenBy } from '@clusterlens/core/internal';

/** Whether an algorithm works on this kind of rows, and with this distance. */
const canRun = (algorithm: ClusterAlgorithm, sample: Input, distance: Distance) =>
  kindsTakenBy(algorithm).includes(kindOf(sample)) &&
  (algorithm.distances === 'any' || algorithm.distances.some((name) => name === distance));

/** Whether the sample has a size that the algorithm says it suits. */
export function suits(algorithm: ClusterAlgorithm, { rows, columns }: Input): boolean {
  const { minRows = 0, maxRows = Infinity, minColumns = 0, maxColumns = Infinity } = algorithm.suits ?? {};
  return rows >= minRows && rows <= maxRows && columns >= minColumns && columns <= maxColumns;
}

/** The algorithms of one analysis. One that throws drops out, and the result says so. */
export class Competition {
  /** By id, why an algorithm dropped out. */
  readonly failures = new Map<string, string>();

  constructor(
    readonly registered: readonly ClusterAlgorithm[],
    private readonly sample: Input,
    readonly distance: Distance,
  ) {}

  /** Those that can be fitted to the sample itself, with its distance bound. */
  get runnable(): ClusterAlgorithm[] {
    const { registered, failures, sample, distance } = this;
    return registered
      .filter((algorithm) => !failures.has(algorithm.id) && canRun(algorithm, sample, distance))
      .map((algorithm) => algorithm.with({ distance }));
  }

  /** Those that take Euclidean distance, but not the sample's. */
  get euclideanOnly(): ClusterAlgorithm[] {
    const { registered, failures, sample, distance } = this;
    return registered.filter(
      (algorithm) =>
        !failures.has(algorithm.id) &&
        !canRun(algorithm, sample, distance) &&
        canRun(algorithm, sample, 'euclidean'),
    );
  }

  /** The place of an algorithm in the registry, whatever options are bound to it; −1 if it is not there. */
  placeOf({ definition }: ClusterAlgorithm): number {
    return this.registered.findIndex((algorithm) => algorithm.definition === definition);
  }

  /** The one that divides the rows when nothing speaks for another: the first that takes k and has a small model. */
  get plain(): ClusterAlgorithm | undefined {
    const { runnable, sample } = this;
    const takesK = runnable.filter(({ findsK }) => !findsK);
    const compact = takesK.filter(({ predicts, keepsRows }) => predicts && !keepsRows);
    return compact.find((algorithm) => suits(algorithm, sample)) ?? compact[0] ?? takesK[0] ?? runnable[0];
  }

  /** What `work` gives, or nothing if the algorithm throws in it. */
  async attempt<Result>(algorithm: ClusterAlgorithm, runner: Runner, work: () => Promise<Result>) {
    try {
      return await work();
    } catch (error) {
      await runner.pause(); // An abort is no failure, and is thrown again here.
      if (error instanceof ExecutorError) throw error;
      this.failures.set(algorithm.id, error instanceof Error ? error.message : String(error));
      return undefined;
    }
  }
}
