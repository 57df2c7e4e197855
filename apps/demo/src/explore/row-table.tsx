import { countOf, formatNumber, NOISE, UNASSIGNED } from 'clusterlens';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SelectField } from '../controls/fields';
import { Swatch } from '../parts/marks';
import { nameOf, type Result } from '../request';
import { useView } from '../state/use-view';
import type { RowQuery } from '../workers/rows';

const PAGE_ROWS = 15;
const CLUSTER_COLUMN = 1;

interface RowTableProps {
  result: Result;
  query: RowQuery;
  /** The rows that `query` finds. */
  rows?: Int32Array;
  onRefine(change: RowQuery): void;
}

function Filters({ result, query, onRefine }: RowTableProps) {
  const { clusters, labels } = result.analysis;
  const choices = [
    ...clusters.map((cluster) => ({
      id: `${cluster.label}`,
      title: `${cluster.label} ${nameOf(result, cluster)}`,
    })),
    ...(labels.includes(NOISE) ? [{ id: `${NOISE}`, title: 'Noise' }] : []),
    ...(labels.includes(UNASSIGNED) ? [{ id: `${UNASSIGNED}`, title: 'Unassigned' }] : []),
  ];
  return (
    <div class="toolbar filters">
      <input
        type="search"
        aria-label="Search the rows"
        placeholder="Search the rows"
        value={query.search ?? ''}
        onInput={({ currentTarget }) => onRefine({ search: currentTarget.value })}
      />
      <SelectField
        label="Rows of"
        blank="all"
        choices={choices}
        value={query.label?.toString()}
        onChange={(id) => onRefine({ label: id ? Number(id) : undefined })}
      />
      {query.selection && (
        <button type="button" onClick={() => onRefine({ selection: undefined })}>
          Clear the selection of {countOf(query.selection.length, 'row')}
        </button>
      )}
    </div>
  );
}

/** One table of all rows, a page at a time, with search and sort. */
export function RowTable(props: RowTableProps) {
  const { result, query, rows, onRefine } = props;
  const [first, setFirst] = useState(0);
  useLayoutEffect(() => setFirst(0), [rows]);
  const { value: page, isBusy } = useView(
    result,
    [result, rows, first],
    rows && ((viewer) => viewer.cellsOf(rows.slice(first, first + PAGE_ROWS))),
  );
  const total = rows?.length ?? 0;
  // A search puts its best matches first, and so has no column's order.
  const { column: sorted = query.search ? undefined : 0, isDescending = false } = query.sort ?? {};
  const pager = (name: string, to: number) => {
    const isOff = to < 0 || to >= total;
    return (
      <button type="button" aria-disabled={isOff} onClick={() => isOff || setFirst(to)}>
        {name}
      </button>
    );
  };
  return (
    <>
      <Filters {...props} />
      <div class="scrolls" aria-busy={isBusy}>
        <table aria-label="Rows">
          <thead>
            <tr>
              {page?.columns.map(({ name, place, isNumber }) => (
                <th
                  key={place}
                  class={isNumber ? 'number' : undefined}
                  aria-sort={place !== sorted ? undefined : isDescending ? 'descending' : 'ascending'}
                >
                  <button
                    type="button"
                    onClick={() =>
                      onRefine({ sort: { column: place, isDescending: place === sorted && !isDescending } })
                    }
                  >
                    {place === CLUSTER_COLUMN ? result.words.noun : name}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page?.rows.map(({ row, label, cells }) => (
              <tr key={row}>
                {page.columns.map(({ place, isNumber }) => (
                  <td key={place} class={isNumber ? 'number' : undefined} title={cells[place]}>
                    {place === CLUSTER_COLUMN && <Swatch label={label} />}
                    {cells[place]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="toolbar">
        <span class="muted" aria-live="polite">
          {total > 0
            ? `${formatNumber(first + 1)}–${formatNumber(Math.min(first + PAGE_ROWS, total))} of ${countOf(total, 'row')}.`
            : rows && 'No row matches.'}{' '}
          {page?.hiddenColumns
            ? `${countOf(page.hiddenColumns, 'more column')} can be searched, but are not shown.`
            : ''}
        </span>
        {pager('Previous', first - PAGE_ROWS)}
        {pager('Next', first + PAGE_ROWS)}
      </div>
    </>
  );
}
