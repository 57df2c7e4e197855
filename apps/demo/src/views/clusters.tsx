import { useMemo, useRef, useState } from 'preact/hooks';
import { ClusterCards } from '../explore/cluster-cards';
import { RowMap } from '../explore/row-map';
import { RowTable } from '../explore/row-table';
import { Agreement } from '../parts/agreement';
import { Figure } from '../parts/figure';
import { Tabs } from '../parts/tabs';
import { useView } from '../state/use-view';
import type { RowQuery } from '../workers/rows';
import type { ViewProps } from './view';

const MAP = 'Map';
/** The figures that other tabs show. */
const ELSEWHERE = ['map', 'levels', 'stability'];

/** What each cluster is, in words and in pictures, and every row. */
export function ClustersView({ result, workbench }: ViewProps) {
  const { analysis, request } = result;
  const [wanted, setWanted] = useState(MAP);
  const { value: suited = [] } = useView(result, [analysis], (viewer) => viewer.figures());
  const figures = suited.filter(({ name, section }) => section !== 'k' && !ELSEWHERE.includes(name));
  const figure = figures.find(({ title }) => title === wanted);

  // A query names the clusters, rows and columns of one analysis.
  const [asked, setAsked] = useState<{ of: unknown; query: RowQuery }>();
  const query = useMemo(() => (asked?.of === analysis ? asked.query : {}), [asked, analysis]);
  const refine = (change: RowQuery) => setAsked({ of: analysis, query: { ...query, ...change } });
  const found = useView(result, [analysis, query], (viewer) => viewer.find(query));
  const rows = found.from?.analysis === analysis ? found.value : undefined;
  const table = useRef<HTMLElement>(null);
  const list = (label: number) => {
    refine({ label, selection: undefined, search: undefined });
    table.current?.scrollIntoView({ block: 'nearest' });
    table.current?.focus({ preventScroll: true });
  };
  return (
    <div class="with-side">
      <div class="stack">
        <div class="card">
          <Tabs
            class="pills"
            label="Picture"
            names={[MAP, ...figures.map(({ title }) => title)]}
            selected={figure?.title ?? MAP}
            onSelect={setWanted}
          />
          {figure ? (
            <Figure key={figure.name} result={result} name={figure.name} />
          ) : (
            <RowMap result={result} marked={rows} onSelect={(selection) => refine({ selection })} />
          )}
        </div>
        {figure?.section === 'truth' && analysis.agreement && (
          <Agreement
            title={`Agreement with ${analysis.agreement.truth}`}
            scores={analysis.agreement.scores}
            catalogue={request.catalogue}
          />
        )}
        <section
          ref={table}
          class="card padded stack"
          aria-label="Rows"
          aria-busy={found.isBusy}
          tabIndex={-1}
        >
          <RowTable {...{ result, query, rows }} onRefine={refine} />
        </section>
      </div>
      <ClusterCards result={result} onList={list} onRename={workbench.rename} />
    </div>
  );
}
