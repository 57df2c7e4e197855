import { type Input, NotDefinedError, type Partition, rowOf, type Sweep } from '@clusterlens/core';
import { countObservations } from './counts';
import { moments, sumsOfSquares } from './moments';

/** The partitions for k and k + 1, which must judge the same rows to be compared. */
export function stepFrom<Rows>(k: number, sweep: Sweep<Rows>): [Partition<Rows>, Partition<Rows>] {
  const [coarse, fine] = [sweep.at(k), sweep.at(k + 1)];
  const [rows, others] = [coarse.inputRows, fine.inputRows];
  if (rows?.length !== others?.length || rows?.some((row, at) => row !== others?.[at])) {
    throw new NotDefinedError(`noise or sampling leaves different rows for k = ${k} and k = ${k + 1}`);
  }
  return [coarse, fine];
}

/** The cluster that a step to k + 1 divides. */
export interface Split {
  /** m: its rows. */
  readonly size: number;
  readonly columns: number;
  /** J2: the sum of squares within its two halves. */
  readonly within: number;
  /** J1 − J2: the sum of squares between them. */
  readonly between: number;
}

/** The two clusters of `fine` that make one of `coarse`, if that is all that differs. */
function halves(coarse: Partition<Input>, fine: Partition<Input>): [number, number] | undefined {
  if (fine.k !== coarse.k + 1) return undefined;
  const parents = new Int32Array(fine.k).fill(-1);
  for (let row = 0; row < fine.labels.length; row++) {
    const child = fine.labels[row];
    if (parents[child] < 0) parents[child] = coarse.labels[row];
    else if (parents[child] !== coarse.labels[row]) return undefined;
  }
  const second = parents.findIndex((parent, child) => parents.indexOf(parent) < child);
  return [parents.indexOf(parents[second]), second];
}

/** The split between k and k + 1. Throws `NotDefinedError` unless the partitions are nested. */
export function splitAt(k: number, sweep: Sweep): Split {
  const [coarse, fine] = stepFrom(k, sweep);
  const found = halves(coarse, fine);
  if (!found) {
    throw new NotDefinedError(`the partitions for k = ${k} and k = ${k + 1} are not nested, as a tree's are`);
  }
  const [a, b] = found;
  const { sizes, labels, weights } = fine;
  const { centers } = fine.use(moments);
  const other = rowOf(centers, b);
  const squared = rowOf(centers, a).reduce((total, value, j) => total + (value - other[j]) ** 2, 0);
  const between = (squared * sizes[a] * sizes[b]) / (sizes[a] + sizes[b]);
  const { withinByCluster } = fine.use(sumsOfSquares);
  const within = withinByCluster[a] + withinByCluster[b];
  if (within + between === 0) throw new NotDefinedError('the cluster that is split has only equal rows');
  const splitWeights = weights?.filter((_, row) => labels[row] === a || labels[row] === b);
  const size = countObservations(sizes[a] + sizes[b], splitWeights);
  return { size, columns: centers.columns, within, between };
}

/** Like {@link splitAt}, for tests that need degrees of freedom within the halves. */
export function testableSplitAt(k: number, sweep: Sweep): Split {
  const split = splitAt(k, sweep);
  if (split.size <= 2) throw new NotDefinedError('the cluster that is split has only two rows');
  return split;
}
