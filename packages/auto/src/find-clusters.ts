import type { Runner } from '@clusterlens/core';
import { searchCategories } from './consensus/category-search';
import { searchTable } from './consensus/table-search';
import { searchWideRows } from './consensus/wide-search';
import type { AnalysisContext } from './context';
import type { DataKind } from './preparation/representation';
import { searchByBoundaries } from './search/search';
import type { SearchResult } from './search-result';

const FEWEST_ROWS = 6;

const searches: Record<DataKind, (context: AnalysisContext, runner: Runner) => Promise<SearchResult>> = {
  shapes: searchByBoundaries,
  table: searchTable,
  wide: searchWideRows,
  topics: searchWideRows,
  categories: searchCategories,
};

/** Searches the sample as suits its kind. In too few rows there is nothing to find. */
export const findClusters = async (
  context: AnalysisContext,
  runner: Runner,
): Promise<SearchResult | undefined> =>
  context.sample.rows < FEWEST_ROWS ? undefined : searches[context.kind](context, runner);
