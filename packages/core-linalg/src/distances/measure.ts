import {
  type Dissimilarity,
  type Distance,
  type DistancePlugin,
  describeValue,
  type EuclideanForm,
  type Input,
  InputError,
  isDissimilarity,
  isSparse,
  type PairMeasure,
  type Points,
} from '@clusterlens/core';
import { describeColumns, rowViews } from '@clusterlens/core/internal';
import { sparseMeasure } from '../sparse/measure';
import { MEASURES } from './kernel-measures';
import { matrixMeasure } from './matrix-measure';
import { distanceOf } from './plugins/lists';

/** Sums in the order that the kernels do, so that a search in the form and a pair measured here agree in every bit. */
function formMeasure(a: Points, b: Points, form: EuclideanForm): PairMeasure {
  const { data: right, columns } = form.rows(b);
  const left = a === b ? right : form.rows(a).data;
  return (i, j) => {
    let squares = 0;
    for (let c = 0; c < columns; c++) {
      const gap = right[j * columns + c] - left[i * columns + c];
      squares += gap * gap;
    }
    return form.distance(Math.sqrt(squares));
  };
}

function rowMeasure(a: Points, b: Points, { definition, resolve }: DistancePlugin): PairMeasure {
  const options = resolve();
  if (definition.pairs) return definition.pairs(a, b, options);
  const right = rowViews(b);
  const left = a === b ? right : rowViews(a);
  return (i, j) => (left[i] === right[j] ? 0 : definition.between(left[i], right[j], options));
}

function pluginMeasure(a: Points, b: Points, distance: DistancePlugin): PairMeasure {
  const { id, module, euclideanForm } = distance;
  const measure = euclideanForm ? formMeasure(a, b, euclideanForm) : rowMeasure(a, b, distance);
  return (i, j) => {
    const value = measure(i, j);
    if (Number.isFinite(value) && value >= 0) return value;
    // A formula such as 1 − cosine can round to just below 0.
    if (value < 0 && value > -1e-12) return 0;
    throw new InputError(
      `distance: ${module ? id : 'your function'} gave ${describeValue(value)} for rows ${i + 1} and ${j + 1}. Return a finite number from 0.`,
    );
  };
}

/** How to measure from rows of `a` to rows of `b`: a kernel's measure, or a function where no kernel can. */
export function measureFor(a: Input, b: Input, distance: Distance): number | PairMeasure {
  if (describeColumns(a) !== describeColumns(b)) {
    throw new InputError(
      `distance: one set of rows has ${describeColumns(a)}, the other ${describeColumns(b)}. Pass the same ones.`,
    );
  }
  if (isSparse(a) || isSparse(b)) return sparseMeasure(a, b, distance);
  const plugin = distanceOf(distance);
  if (isDissimilarity(b)) {
    const source = b.dissimilarity;
    if (plugin.kernel !== 'euclidean' && plugin.codedBy !== source.type)
      throw new InputError(
        `distance: a ${source.type} dissimilarity brings its own distances. Leave the option out.`,
      );
    return source.type === 'gower' ? MEASURES.gower : matrixMeasure(a as Dissimilarity, b, source);
  }
  if (plugin.codedBy)
    throw new InputError(
      `distance: ${plugin.id} measures a coded table. Pass ${plugin.codedBy}(table) as the data.`,
    );
  return plugin.kernel ? MEASURES[plugin.kernel] : pluginMeasure(a as Points, b, plugin);
}
