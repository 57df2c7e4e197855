// Representations of numeric columns.
import {
  createRandom,
  type Data,
  indicesBelow,
  isDissimilarity,
  rowOf,
  type SparseData,
  type Transform,
  toInput,
} from '@clusterlens/core';
import { isTable, type Table } from '@clusterlens/core/tables';
import { distanceOf } from '@clusterlens/core-linalg';
import { latentSemantic, pickColumns } from '@clusterlens/transforms';
import { isMostlyCategories } from './content';
import { COMPONENTS, WIDE } from './data-kind';
import { fromCategories } from './from-cells';
import { type Filled, fillGaps } from './gaps';
import { type Choice, chooseRepresentation } from './measurements';
import { byDirection, type Preparation, type Request, represented, withoutZeroRows } from './preparation';
import { densified } from './representation';
import { directionlessUnder, select } from './select';

/** Whether the caller has left the whole representation to be chosen. A named algorithm gets plain z-scores. */
const isFree = ({ options, plan }: Request) =>
  plan.isOpen && options.scale === undefined && options.algorithm === undefined;

function selectAndFill(
  input: Table | Data,
  request: Request,
  leaveOut = directionlessUnder(request.plan.recipe),
): Filled {
  const { options, plan } = request;
  // An average is no value of a flag, nor a place on the globe.
  const { scalable, angular } = distanceOf(plan.recipe.distance);
  const fills = options.missing === undefined && (scalable || angular);
  const selection = select(input, options, { leaveOut, ...(fills && { missing: 'keep' }) });
  return fillGaps(selection, fills && isFree(request), plan.seed);
}

/** The columns of an embedding mean nothing one by one, and a row of zeros has no direction. */
function fromEmbeddings(input: Table | Data, filled: Filled, choice: Choice, request: Request): Preparation {
  const { points } = filled.features;
  const hasZeros =
    isTable(input) && indicesBelow(points.rows).some((row) => !rowOf(points, row).some(Boolean));
  const directed = hasZeros ? selectAndFill(input, request, 'zero') : filled;
  const distance = byDirection(request.plan);
  const prepared = {
    ...represented(directed, { ...choice, distance }, request, choice.kind),
    original: null,
    numericColumns: [],
  };
  return distance === 'cosine' ? withoutZeroRows(prepared) : prepared;
}

/** Plain rows keep their ignored columns, and so their places. A table loses them, so that new files need not have them. */
function fromSomeColumns(input: Table | Data, filled: Filled, choice: Choice, request: Request): Preparation {
  const { kind, ignored } = choice;
  const { columns, setAside: before } = filled.features;
  const places = [...columns.keys()].filter((j) => !ignored.has(j));
  const ignoredColumns = Array.from(ignored.keys(), (j) => columns[j]);
  if (!isTable(input)) {
    const transforms = [pickColumns.with({ places }) as Transform, ...choice.transforms];
    return { ...represented(filled, { ...choice, transforms }, request, kind), ignoredColumns };
  }
  const options = { ...request.options, columns: places.map((j) => columns[j]) };
  const narrow = selectAndFill(input, { ...request, options });
  const setAside = [
    ...before,
    ...Array.from(ignored, ([j, detail]) => ({ name: columns[j], reason: 'uninformative' as const, detail })),
  ];
  const features = { ...narrow.features, setAside };
  return { ...represented({ ...narrow, features }, choice, request, kind), ignoredColumns };
}

/** By the numeric columns, unless they turn out to be distances or the codes of categories. */
export function fromMeasurements(input: Table | Data, request: Request): Preparation {
  const { options, plan } = request;
  const filled = selectAndFill(input, request);
  const { features } = filled;
  if (isDissimilarity(features.points))
    return represented(filled, { ...plan.recipe, transforms: [] }, request);
  if (!isFree(request)) return represented(filled, plan.recipe, request);
  const table = isTable(input) && !options.missing ? input : undefined;
  if (table && !options.columns && isMostlyCategories(table, features))
    return fromCategories(table, request, 'categories');

  const keepsColumns = options.columns !== undefined;
  const choice = chooseRepresentation(
    features.points,
    features.columns,
    keepsColumns,
    createRandom(plan.seed),
  );
  if (choice.kind === 'categories' && table) return fromCategories(table, request, 'categories');
  if (choice.kind === 'topics') return fromEmbeddings(input, filled, choice, request);
  if (choice.ignored.size > 0) return fromSomeColumns(input, filled, choice, request);
  return represented(filled, choice, request, choice.kind);
}

/** Wide sparse rows are counts, of words or the like, and are compared as texts are. Narrow ones are written out. */
export function fromSparse(input: SparseData, request: Request): Preparation {
  const { options, plan } = request;
  const rows = toInput(input, 'analyze');
  const isCounts = plan.isOpen && !options.scale && !options.precomputed && rows.columns >= WIDE;
  if (!isCounts && !plan.recipe.transforms[0]?.sparse) return fromMeasurements(densified(rows), request);
  const reduced = latentSemantic.with({ dimensions: COMPONENTS.topics }) as Transform;
  const recipe = isCounts ? { transforms: [reduced], distance: byDirection(plan) } : plan.recipe;
  const selection = { ...select(rows, options, {}), numericColumns: [], wildCells: [] };
  const prepared = represented(selection, recipe, request, isCounts ? 'topics' : undefined);
  return distanceOf(recipe.distance).angular ? withoutZeroRows(prepared) : prepared;
}
