/** Compressed sparse rows, as src/sparse/sparse-operator.ts writes them. */
@unmanaged
export class Sparse {
  starts: usize = 0;
  indices: usize = 0;
  values: usize = 0;
}
