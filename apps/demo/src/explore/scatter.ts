// A WebGL scatter plot, on Sigma. It compiles no code at run time, so it runs under a strict security policy.
import { clusterColor, columnOf, type Points, quantileOfSorted } from 'clusterlens';
import Graph from 'graphology';
import Sigma from 'sigma';
import { NodePointProgram } from 'sigma/rendering';

/** A place on the screen, in pixels from the plot's top left corner. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** What to plot. */
export interface ScatterData {
  /** The input row of each point. */
  readonly rows: Int32Array;
  readonly points: Points;
  /** One per input row. */
  readonly labels: Int32Array;
  /** Whether the two axes have one unit. If not, each is stretched to fill the plot. */
  readonly isToScale: boolean;
}

interface Listeners {
  onHover(row?: number, at?: Pixel): void;
  onClick(row: number): void;
  onDraw(): void;
}

/** Sigma reads fewer notations of colour than a canvas does. */
function hexOf(color: string): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  return context ? Object.assign(context, { fillStyle: color }).fillStyle.toString() : color;
}

function placesOf({ points, isToScale }: ScatterData, { clientWidth, clientHeight }: HTMLElement): Pixel[] {
  const [xs, ys] = [clientWidth, clientHeight].map((room, j) => {
    const values = columnOf(points, j);
    const range = values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b));
    return isToScale ? values : values.map((value) => (value * room) / (range || 1));
  });
  return Array.from(xs, (x, at) => ({ x, y: ys[at] }));
}

/** The point nearest to the median of some, which unlike the median itself lies on a ring. */
function middleOf(places: Pixel[]): Pixel {
  const median = (axis: keyof Pixel) =>
    quantileOfSorted(Float64Array.from(places, (place) => place[axis]).sort(), 0.5);
  const [x, y] = [median('x'), median('y')];
  const gap = (place: Pixel) => Math.hypot(place.x - x, place.y - y);
  return places.reduce((best, place) => (gap(place) < gap(best) ? place : best));
}

/** Draws the points in `element`. It throws where there is no WebGL. */
export function createScatter(
  element: HTMLElement,
  data: ScatterData,
  { onHover, onClick, onDraw }: Listeners,
) {
  const { rows, labels } = data;
  const places = placesOf(data, element);
  const members = new Map(Array.from(new Set(labels), (label) => [label, [] as Pixel[]]));
  for (const [at, row] of rows.entries()) members.get(labels[row])?.push(places[at]);
  const clusters = new Map(
    [...members]
      .filter(([, own]) => own.length > 0)
      .map(([label, own]) => [label, { color: hexOf(clusterColor(label)), middle: middleOf(own) }]),
  );
  const size = Math.max(1.2, Math.min(4.5, 130 / Math.sqrt(rows.length)));
  const graph = new Graph();
  for (const [at, row] of rows.entries())
    graph.addNode(row, { ...places[at], size, color: clusters.get(labels[row])?.color });
  const sigma = new Sigma(graph, element, {
    ...{ zIndex: true, renderLabels: false, enableCameraRotation: false, allowInvalidContainer: true },
    ...{ stagePadding: 24, maxCameraRatio: 1.5, minCameraRatio: 1e-4 },
    // Sigma's own circles are a triangle each, which is many times slower without a graphics card.
    nodeProgramClasses: { circle: NodePointProgram },
    zoomToSizeRatioFunction: (ratio) => Math.max(ratio ** 0.3, size / 6),
  });
  sigma.on('enterNode', ({ node, event }) => onHover(Number(node), { x: event.x, y: event.y }));
  sigma.on('leaveNode', () => onHover());
  sigma.on('clickNode', ({ node }) => onClick(Number(node)));
  sigma.on('afterRender', onDraw);
  const camera = sigma.getCamera();
  return {
    /** Where a cluster's name belongs. */
    middleOf(label: number): Pixel | undefined {
      const cluster = clusters.get(label);
      return cluster && sigma.graphToViewport(cluster.middle);
    },
    /** The rows in the box between two corners. */
    rowsBetween(...corners: [Pixel, Pixel]): Int32Array {
      const [a, b] = corners.map((corner) => sigma.viewportToGraph(corner));
      return rows.filter((_, at) =>
        (['x', 'y'] as const).every(
          (axis) => (places[at][axis] - a[axis]) * (places[at][axis] - b[axis]) <= 0,
        ),
      );
    },
    /** Fades all rows but these. */
    mark(marked: Int32Array | undefined, faded: string) {
      if (!marked && !sigma.getSetting('nodeReducer')) return;
      const kept = new Set(marked);
      const larger = Math.max(size, Math.min(6, 130 / Math.sqrt(kept.size)));
      sigma.setSetting(
        'nodeReducer',
        marked
          ? (row, look) =>
              kept.has(Number(row))
                ? { ...look, size: larger, zIndex: 1 }
                : { ...look, color: faded, zIndex: 0 }
          : null,
      );
    },
    zoom: (factor: number) => camera.setState({ ratio: camera.ratio / factor }),
    /** Moves by shares of the view. */
    pan: (right: number, up: number) =>
      camera.setState({ x: camera.x + right * camera.ratio, y: camera.y + up * camera.ratio }),
    reset: () => camera.setState({ x: 0.5, y: 0.5, ratio: 1 }),
    close: () => sigma.kill(),
  };
}

/** A scatter plot on the page. */
export type Scatter = ReturnType<typeof createScatter>;
