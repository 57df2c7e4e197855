// What lies on top of the map: the clusters' names, the row under the pointer, and the box being drawn.
import { clusterColor } from 'clusterlens';
import { useState } from 'preact/hooks';
import { nameOf, type Result } from '../request';
import { useView } from '../state/use-view';
import type { Pixel, Scatter } from './scatter';

const MOST_NAMES = 60;
const MOST_CELLS = 10;

/** The clusters' names, which {@link placeNames} moves. */
export const ClusterNames = ({ result }: { result: Result }) =>
  result.analysis.clusters.slice(0, MOST_NAMES).map((cluster) => (
    <span
      key={cluster.label}
      class="map-name"
      data-label={cluster.label}
      style={{ borderColor: clusterColor(cluster.label) }}
    >
      <b>{cluster.label}</b> {nameOf(result, cluster)}
    </span>
  ));

/** Puts each name on its cluster. One that would cover another moves a line, or else waits until the user zooms in. */
export function placeNames(stage: HTMLElement, scatter: Scatter): void {
  const names = Array.from(stage.querySelectorAll<HTMLElement>('.map-name'), (element) => ({
    element,
    width: element.offsetWidth,
    height: element.offsetHeight,
    ...(scatter.middleOf(Number(element.dataset.label)) ?? { x: -1, y: -1 }),
  }));
  const room = stage.clientWidth;
  const shown: typeof names = [];
  for (const name of names) {
    const isInView = name.x >= 0 && name.x <= room;
    name.x = Math.max(name.width / 2, Math.min(room - name.width / 2, name.x));
    const neighbours = shown.filter(({ x, width }) => Math.abs(x - name.x) < (width + name.width) / 2);
    const line = name.height + 2;
    const free = [name.y, name.y + line, name.y - line].find((y) =>
      neighbours.every((other) => Math.abs(other.y - y) >= name.height),
    );
    const isShown = isInView && free !== undefined;
    if (isShown) shown.push(Object.assign(name, { y: free }));
    name.element.style.visibility = isShown ? 'visible' : 'hidden';
    name.element.style.translate = `${name.x - name.width / 2}px ${name.y - name.height / 2}px`;
  }
}

/** The first cells of a row, in the corner away from the pointer. */
export function RowCard({ result, row, isLeft }: { result: Result; row: number; isLeft: boolean }) {
  const { value: page } = useView(result, [result, row], (viewer) => viewer.cellsOf([row]));
  if (page?.rows[0].row !== row) return null;
  return (
    <div class={`row-card card ${isLeft ? 'left' : 'right'}`} role="tooltip">
      {page.columns.slice(0, MOST_CELLS).map(({ name, place }) => (
        <dl key={place}>
          <dt>{name}</dt>
          <dd>{page.rows[0].cells[place]}</dd>
        </dl>
      ))}
    </div>
  );
}

/** A sheet over the map, on which a drag draws a box. */
export function BoxSelector({ onBox }: { onBox(from: Pixel, to: Pixel): void }) {
  const [box, setBox] = useState<[Pixel, Pixel]>();
  const pixelOf = ({ offsetX: x, offsetY: y }: PointerEvent) => ({ x, y });
  return (
    <svg
      class="box-selector"
      aria-hidden="true"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setBox([pixelOf(event), pixelOf(event)]);
      }}
      onPointerMove={(event) => box && setBox([box[0], pixelOf(event)])}
      onPointerUp={(event) => box && onBox(box[0], pixelOf(event))}
    >
      {box && <path d={`M${box[0].x} ${box[0].y}H${box[1].x}V${box[1].y}H${box[0].x}Z`} />}
    </svg>
  );
}
