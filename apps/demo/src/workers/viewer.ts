import {
  type Analysis,
  analysisMap,
  type ClusterNames,
  type PlotOptions,
  planAnalysisFigures,
  renameClusters,
  renderSvg,
} from 'clusterlens';
import { proxy } from 'comlink';
import type { Job } from '../request';
import { registryFor } from './registry';
import { type RowQuery, rowFinder } from './rows';

/** Keeps a result in the worker, so that a large table crosses threads once for all its pictures. */
export async function openViewer(job: Job, unnamed: Analysis, names: ClusterNames) {
  const { registry } = await registryFor(job);
  const analysis = renameClusters(unnamed, names);
  const plans = planAnalysisFigures(analysis, job.table, { registry });
  // Listing rows reads the file again, which a preview has no need of.
  let finder: ReturnType<typeof rowFinder> | undefined;
  const listed = () => (finder ??= rowFinder(job.table, analysis));
  return proxy({
    /** The figures that suit the data. */
    figures: () =>
      plans.filter(({ suits }) => suits).map(({ name, title, section }) => ({ name, title, section })),
    /** A figure as SVG, or `null` if the analysis has no evidence for it. */
    async draw(wanted: string, look: PlotOptions) {
      const plan = plans.find(({ name }) => name === wanted);
      return plan ? renderSvg(plan.draw(look)) : null;
    },
    map: () => analysisMap(analysis, job.table, { registry }),
    find: async (query: RowQuery) => (await listed()).find(query),
    cellsOf: async (rows: Iterable<number>) => (await listed()).cellsOf(rows),
  });
}
