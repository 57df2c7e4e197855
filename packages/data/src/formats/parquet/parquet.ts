import { describeValue } from '@clusterlens/core';
import {
  type ColumnBatch,
  type ColumnCells,
  checkShape,
  type Grid,
  type Role,
} from '@clusterlens/core/tables';
import { type ColumnMetaData, parquetMetadataAsync, type RowGroup } from 'hyparquet';
import { bytesOf } from '../../source';
import { byRow, placesFrom, rowsPerBatch } from '../columns';
import { refuseAs } from '../damaged';
import { FieldColumns } from './columns';
import { cursorOver } from './cursor';
import type { Leaf } from './leaf';
import { pagesOf } from './pages';
import { checkCounts, chunkOf, type Field, fieldsOf } from './schema';

/** Small columns share a read of this many bytes. Past a large one, most of it would be read twice. */
const SHARED_READ = 1 << 22;

/** Reads stretches of a file. Offsets come from the file itself, and Node aborts on a slice that is out of range. */
function readerOf(blob: Blob) {
  let held = { start: 0, bytes: new Uint8Array(0) as Uint8Array };
  return async (start: number, end = blob.size): Promise<Uint8Array> => {
    if (!(start >= 0 && start <= end && end <= blob.size)) throw new Error('it points outside itself');
    if (start < held.start || end > held.start + held.bytes.length) {
      const isSmall = end - start < SHARED_READ / 8;
      held = {
        start,
        bytes: await bytesOf(blob, start, isSmall ? Math.min(blob.size, start + SHARED_READ) : end),
      };
    }
    return held.bytes.subarray(start - held.start, end - held.start);
  };
}

type Read = ReturnType<typeof readerOf>;

async function openLeaf(read: Read, group: RowGroup, leaf: Leaf) {
  const chunk = chunkOf(group, leaf) as ColumnMetaData;
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const bytes = await read(start, start + Number(chunk.total_compressed_size));
  return { take: cursorOver(pagesOf(bytes, chunk, leaf), leaf), values: Number(chunk.num_values) };
}

async function readFooter(read: Read, byteLength: number) {
  const slice = async (start: number, end?: number) => (await read(start, end)).slice().buffer;
  const metadata = await parquetMetadataAsync({ byteLength, slice });
  const fields = fieldsOf(metadata, false);
  checkCounts(metadata, fields);
  return { metadata, fields };
}

/** Opens a Parquet file. One row group is held at a time, and its pages are unpacked as they are reached. */
export async function openParquet(blob: Blob): Promise<Grid> {
  const read = readerOf(blob);
  const { metadata, fields } = await readFooter(read, blob.size).catch(refuseAs('Parquet'));
  const header: string[] = [];
  const roles = new Map<number, Role>();
  /** Each field's columns, and where they are in the header. */
  const spread = fields.map((field) => ({ columns: new FieldColumns(field), positions: [] as number[] }));

  async function* groupBatches(
    group: RowGroup,
    own: readonly Field[],
    firstPlace: number,
  ): AsyncGenerator<ColumnBatch> {
    const total = Number(group.num_rows);
    const cursors: Awaited<ReturnType<typeof openLeaf>>[] = [];
    for (const leaf of own.flatMap(({ leaves }) => leaves))
      cursors[leaf.index] = await openLeaf(read, group, leaf).catch(refuseAs('Parquet'));
    const step = rowsPerBatch(cursors.reduce((sum, { values }) => sum + values, 0) / total);
    for (let done = 0; done < total; done += step) {
      const rows = Math.min(step, total - done);
      const cells: (ColumnCells | undefined)[] = [];
      for (const [at, { name, leaves, role }] of own.entries()) {
        const { columns, positions } = spread[at];
        try {
          const made = columns.read(
            leaves.map(({ index }) => cursors[index].take(rows)),
            rows,
            firstPlace + done,
          );
          for (const added of columns.names.slice(positions.length)) {
            if (role) roles.set(header.length, role);
            positions.push(header.push(added) - 1);
          }
          for (const [j, position] of positions.entries()) cells[position] = made[j];
        } catch (cause) {
          refuseAs(`Parquet in the column ${describeValue(name)}`)(cause);
        }
      }
      checkShape(Number(metadata.num_rows), header.length);
      const missing = { cells: Array(rows).fill(null) };
      yield {
        columns: header.map((_, j) => cells[j] ?? missing),
        places: placesFrom(firstPlace + done, rows),
      };
    }
  }

  async function* batchesOf(own: readonly Field[]): AsyncGenerator<ColumnBatch> {
    let place = 1;
    for (const group of metadata.row_groups) {
      if (group.num_rows > 0n) yield* groupBatches(group, own, place);
      place += Number(group.num_rows);
    }
  }

  return {
    header,
    roles,
    unit: 'row',
    expectedRows: Number(metadata.num_rows),
    batches: () => byRow(batchesOf(fieldsOf(metadata, true))),
    columnBatches: () => batchesOf(fields),
  };
}
