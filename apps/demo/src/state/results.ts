// From a request to its result. Each source is read once.
import type { Table } from 'clusterlens';
import type { DataFile, Request, Result, Source } from '../request';
import { applicable } from '../settings/applicable';
import type { Work } from './use-task';

/** The table of each source that has been read. */
export const tables = new WeakMap<Source, Table>();
/** The sheets of each workbook, which are known even if the chosen one cannot be read. */
export const sheets = new WeakMap<DataFile, string[]>();

const read =
  ({ file, reading }: Source): Work<Table> =>
  async (api) => {
    if (!file.content) return api.readDataset(file.dataset ?? '');
    const content = await file.content();
    if (!sheets.has(file)) sheets.set(file, await api.sheetNames(content).catch(() => []));
    return api.readTable(content, { ...reading, name: file.fileName });
  };

/** Answers a request. One of the `earlier` results stands in for an analysis that would be the same. */
export const answer =
  (request: Request, earlier: readonly (Result | undefined)[]): Work<Result> =>
  async (api, listener) => {
    const { source, pluginCode } = request;
    const table = tables.get(source) ?? (await read(source)(api, listener));
    tables.set(source, table);
    const job = { table, pluginCode, settings: applicable(request, table).settings };
    const same = earlier.find(
      (result) =>
        result?.job.table === table &&
        result.job.pluginCode === pluginCode &&
        keyOf(result.job.settings) === keyOf(job.settings),
    );
    if (same) return { ...same, request };
    const findings = await api.runAnalysis(job, listener);
    // The user's names hold for as long as their clusters do.
    const labels = (findings.analysis.split ?? findings.analysis).labels;
    const named = earlier.find(
      (result) =>
        result?.request.source.file === source.file &&
        result.job.table.rows === table.rows &&
        (result.analysis.split ?? result.analysis).labels.every((label, row) => label === labels[row]),
    );
    return { ...findings, request, job, names: named?.names ?? {} };
  };

const keyOf = (settings: object) => JSON.stringify(Object.entries(settings).sort());
