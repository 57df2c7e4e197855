import { type Batch, checkShape, Fields, type Grid, inBatches } from '@clusterlens/core/tables';
import { parquetMetadataAsync, parquetRead, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { refuseAs } from './damaged';

/** Opens a Parquet file, which is then read one row group at a time. */
export async function openParquet(blob: Blob): Promise<Grid> {
  const refuse = refuseAs('Parquet');
  const file = {
    byteLength: blob.size,
    slice: (start: number, end?: number) => blob.slice(start, end).arrayBuffer(),
  };
  const metadata = await parquetMetadataAsync(file).catch(refuse);
  const names = parquetSchema(metadata).children.map(({ element }) => element.name);
  const expectedRows = Number(metadata.num_rows);
  checkShape(expectedRows, names.length);
  const fields = new Fields('row');

  async function* batches(): AsyncGenerator<Batch> {
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      let rows: unknown[][] = [];
      const onComplete = (read: unknown[][]) => {
        rows = read;
      };
      await parquetRead({ file, metadata, compressors, rowStart, rowEnd, onComplete }).catch(refuse);
      yield* inBatches(rows.length, (i) => fields.flatten(names, rows[i], rowStart + i + 1), rowStart + 1);
      rowStart = rowEnd;
    }
  }

  return { header: fields.header, unit: 'row', expectedRows, batches };
}
