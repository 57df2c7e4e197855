// The map of the rows: their own columns, two principal components, or UMAP where those would mislead.
import {
  countOf,
  createRandom,
  encodeLabels,
  formatNumber,
  type Input,
  indicesBelow,
  isDense,
  type Points,
  stratifiedSample,
  sumOf,
  takeRows,
} from '@clusterlens/core';
import { distanceOf, euclideanForm, nearestNeighbours, pca, standardize } from '@clusterlens/core-linalg';
import { umap } from '@clusterlens/transforms';
import { pcaPlot, type ScatterOptions, umapPlot } from '@clusterlens/viz';
import type { Subject } from '../subject';
import type { FigurePlan } from './drawing';
import type { Measurements } from './measurements';

/** With fewer rows, a map of neighbours shows nothing. */
const FEWEST_ROWS = 40;
/** The most rows to choose the map on, and to lay out, by how quick their distance is. */
const LIMITS = { judged: { quick: 1000, slow: 200 }, mapped: { quick: 20_000, slow: 2500 } };
/** Two components mislead if they hold less of the variance than this, or put this many more rows beside a stranger. */
const MISLEADING = { explained: 0.2, strangers: 0.1 };
const NEIGHBOURS = 5;

/** The labels and the point options of some of the rows used. */
export function scatterOf(
  { prepared, labels, naming }: Subject,
  { places, note }: Pick<Measurements, 'places' | 'note'>,
) {
  const { kept, truth } = prepared;
  const options: ScatterOptions = {
    ...naming,
    note,
    classes: truth && Array.from(places, (at) => truth.labels[at]),
    // A tooltip gives the row's number. Its name would travel unseen in a file that is meant for sharing.
    rowNames: Array.from(places, (at) => `Row ${kept[at] + 1}`),
  };
  return { labels: places.map((at) => labels[kept[at]]), options };
}

/** The answer's labels of the rows used. The layout follows these even under another partition, so that it stays put. */
const answerOf = ({ analysis, prepared }: Subject) =>
  prepared.kept.map((row) => (analysis.split ?? analysis).labels[row]);

/** A sample of the rows used, with some of every cluster. */
function sampleOf(subject: Subject, most: keyof typeof LIMITS): Int32Array {
  const { points, distance } = subject.prepared;
  const size = LIMITS[most][isDense(points) && distanceOf(distance).kernel ? 'quick' : 'slow'];
  if (points.rows <= size) return indicesBelow(points.rows);
  const { labels, k } = encodeLabels(answerOf(subject), 'analysisFigures', false);
  return stratifiedSample(labels, k, size, createRandom(subject.analysis.seed));
}

/** Coordinates in which Euclidean distance follows the one that was clustered, as far as there are any. */
function flatSpace({ prepared: { distance } }: Subject, points: Points): Points {
  return distanceOf(distance).angular ? euclideanForm(points, distance) : points;
}

function wouldMislead(subject: Subject, points: Points): boolean {
  // Components know nothing of a distance such as time warping.
  if (!distanceOf(subject.prepared.distance).kernel) return true;
  const places = sampleOf(subject, 'judged');
  const [sample, answer] = [takeRows(points, places), answerOf(subject)];
  const { scores, explained } = pca(flatSpace(subject, sample), { components: 2 });
  const strangers = (rows: Input, distance: Subject['prepared']['distance']) => {
    const near = nearestNeighbours(rows, NEIGHBOURS, distance).rows;
    return (
      near.filter((other, at) => answer[places[other]] !== answer[places[Math.floor(at / NEIGHBOURS)]])
        .length / near.length
    );
  };
  return (
    sumOf(explained) < MISLEADING.explained ||
    strangers(scores, 'euclidean') - strangers(sample, subject.prepared.distance) > MISLEADING.strangers
  );
}

/** The rows that a flat map shows or projects, and the names of their columns if those still mean something. */
export type FlatRows = Omit<Measurements, 'columns'> & { readonly columns?: string[] };

/** The rows of a flat map, or nothing where only UMAP does the data justice. */
export function flatRowsOf(subject: Subject, measured: Measurements | undefined): FlatRows | undefined {
  const { points, numericColumns } = subject.prepared;
  const isMany = points.rows >= FEWEST_ROWS;
  const used = subject.analysis.columns.length;
  if (measured && used <= 2 && measured.columns.length === used) return measured;
  if (!isDense(points))
    return measured && !isMany ? { ...measured, points: standardize(measured.points) } : undefined;
  if (isMany && points.columns > 2 && wouldMislead(subject, points)) return undefined;
  const components =
    points.columns <= 2 ? ['Component 1', 'Component 2'].slice(0, points.columns) : undefined;
  const columns = subject.keepsColumns ? numericColumns : components;
  return { points: flatSpace(subject, points), columns, places: indicesBelow(points.rows) };
}

/** UMAP of a sample of the rows used, which lie at `places` among them. */
export function neighbourMapOf(subject: Subject) {
  const { points, distance } = subject.prepared;
  const places = sampleOf(subject, 'mapped');
  return {
    places,
    map: umap(takeRows(points, places), {
      distance,
      seed: subject.analysis.seed,
      minDistance: 0.4,
      epochs: 200,
    }),
  };
}

/** Whether there is any map to draw. */
export const hasMap = ({ prepared: { points } }: Subject, measured: Measurements | undefined): boolean =>
  measured !== undefined || isDense(points) || points.rows >= FEWEST_ROWS;

function drawerOf(subject: Subject, measured: Measurements | undefined, title?: string): FigurePlan['draw'] {
  const flat = flatRowsOf(subject, measured);
  if (flat) {
    const { labels, options } = scatterOf(subject, flat);
    return (look) => pcaPlot(flat.points, labels, { ...look, ...options, columns: flat.columns, title });
  }
  const { places, map } = neighbourMapOf(subject);
  const { rows } = subject.prepared.points;
  const note =
    places.length < rows
      ? `The map was made from ${formatNumber(places.length)} of all ${countOf(rows, 'row')}.`
      : undefined;
  const { labels, options } = scatterOf(subject, { places, note });
  return (look) => umapPlot(map.points, labels, { ...look, ...options, title });
}

/** Draws the map that suits the data, if any does. The choice and the layout are made once, when it is first drawn. */
export function mapOf(
  subject: Subject,
  measured: Measurements | undefined,
  title?: string,
): FigurePlan['draw'] | undefined {
  if (!hasMap(subject, measured)) return undefined;
  let draw: FigurePlan['draw'] | undefined;
  return (look) => {
    draw ??= drawerOf(subject, measured, title);
    return draw(look);
  };
}
