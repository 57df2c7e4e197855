import { countOf } from 'clusterlens';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { Figure, SaveAs } from '../parts/figure';
import type { Result } from '../request';
import { ThemeContext } from '../state/theme';
import { askViewer, useView } from '../state/use-view';
import { BoxSelector, ClusterNames, placeNames, RowCard } from './map-overlays';
import type { Pixel, Scatter } from './scatter';

const FADED = { light: '#c3cbd7', dark: '#434e5d' };
/** Fading a large map takes a moment, so it waits for a pause in the typing. */
const PAUSE_MILLISECONDS = 250;
const ZOOM = 1.6;
const STEP = 0.15;

const KEYS: Record<string, (scatter: Scatter) => void> = {
  '+': ({ zoom }) => zoom(ZOOM),
  '-': ({ zoom }) => zoom(1 / ZOOM),
  ArrowLeft: ({ pan }) => pan(-STEP, 0),
  ArrowRight: ({ pan }) => pan(STEP, 0),
  ArrowUp: ({ pan }) => pan(0, STEP),
  ArrowDown: ({ pan }) => pan(0, -STEP),
};

const CAPTIONS = {
  columns: (axes: readonly string[] = []) => axes.join(' across, and ') + (axes.length > 1 ? ' upwards' : ''),
  components: () => 'the first two principal components',
  umap: () => 'a UMAP of their neighbours, in which long distances mean little',
};

interface RowMapProps {
  result: Result;
  /** The rows that the table lists. The others fade. */
  marked?: Int32Array;
  onSelect(rows: Int32Array): void;
}

/** A map of every row, to zoom into and to pick rows from. Without WebGL it is a plain picture. */
export function RowMap({ result, marked, onSelect }: RowMapProps) {
  const { analysis } = result;
  const theme = useContext(ThemeContext);
  const { value: map, from, error, isBusy } = useView(result, [analysis], (viewer) => viewer.map());
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLDivElement>(null);
  const select = Object.assign(useRef(onSelect), { current: onSelect });
  const [scatter, setScatter] = useState<Scatter | null>();
  const [hovered, setHovered] = useState<{ row: number; isLeft: boolean }>();
  const [isSelecting, setSelecting] = useState(false);

  useEffect(() => {
    const [holder, element] = [stage.current, canvas.current];
    if (!map || !from || !holder || !element) return;
    let made: Scatter | undefined;
    let isWanted = true;
    const data = {
      ...map,
      labels: (from.analysis.split ?? from.analysis).labels,
      isToScale: map.method !== 'columns',
    };
    import('./scatter')
      .then(({ createScatter }) => {
        if (!isWanted) return;
        made = createScatter(element, data, {
          onHover: (row, at) =>
            setHovered(row !== undefined && at ? { row, isLeft: at.x > element.clientWidth / 2 } : undefined),
          onClick: (row) => select.current(Int32Array.of(row)),
          onDraw: () => made && placeNames(holder, made),
        });
        setScatter(made);
      })
      .catch(() => setScatter(null));
    return () => {
      isWanted = false;
      made?.close();
      setScatter((old) => old && undefined); // `null`, for no WebGL, holds for every map.
      setHovered(undefined);
    };
  }, [map]);
  useEffect(() => void (scatter && stage.current && placeNames(stage.current, scatter)), [scatter, result]);
  const subset = marked && marked.length < analysis.rows.input ? marked : undefined;
  useEffect(() => {
    const timer = setTimeout(() => scatter?.mark(subset, FADED[theme]), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [scatter, subset, theme]);

  if (scatter === null || error || (from && !map)) return <Figure result={result} name="map" />;
  const selectBetween = (a: Pixel, b: Pixel) => {
    if (scatter) onSelect(scatter.rowsBetween(a, b));
    setSelecting(false);
  };
  const selectInView = () =>
    selectBetween(
      { x: 0, y: 0 },
      { x: stage.current?.clientWidth ?? 0, y: stage.current?.clientHeight ?? 0 },
    );
  const steer = (event: KeyboardEvent) => {
    if (!scatter || !KEYS[event.key] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    KEYS[event.key](scatter);
  };
  return (
    <figure class="row-map" aria-busy={isBusy || !scatter}>
      <div class="toolbar padded" role="toolbar" aria-label="Map" onKeyDown={steer}>
        <small>{map && `${countOf(map.rows.length, 'row')}, by ${CAPTIONS[map.method](map.axes)}.`}</small>
        <div class="buttons">
          <button
            type="button"
            aria-label="Zoom in"
            title="The arrow keys move the map"
            onClick={() => scatter?.zoom(ZOOM)}
          >
            +
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => scatter?.zoom(1 / ZOOM)}>
            −
          </button>
          <button type="button" onClick={scatter?.reset}>
            Fit
          </button>
          <button type="button" aria-pressed={isSelecting} onClick={() => setSelecting(!isSelecting)}>
            Select a box
          </button>
          <button type="button" onClick={selectInView}>
            Select the view
          </button>
        </div>
      </div>
      {/* The wheel scrolls the page, unless Ctrl is held, as it is in a pinch. */}
      <div
        ref={stage}
        class="picture stage"
        data-marked={subset !== undefined}
        onWheelCapture={(event) => event.ctrlKey || event.stopPropagation()}
      >
        <div ref={canvas} role="img" aria-label="Map of the rows" />
        {from?.analysis === analysis && <ClusterNames result={result} />}
        {hovered && !isBusy && <RowCard result={result} {...hovered} />}
        {isSelecting && <BoxSelector onBox={selectBetween} />}
      </div>
      <SaveAs
        result={result}
        name="map"
        draw={() => askViewer(result, (viewer) => viewer.draw('map', { theme }))}
      />
    </figure>
  );
}
