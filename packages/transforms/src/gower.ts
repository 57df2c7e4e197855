import { defineTransform } from '@clusterlens/core';
import { fitGower, gower } from '@clusterlens/core-linalg';

/** `gower(table)` as a step that can be saved. Its state is the `GowerCoding`, and it gives a dissimilarity. */
export const gowerTransform = defineTransform({
  id: 'gower',
  title: "Gower's coding",
  description: "Codes numbers, categories and missing cells for Gower's distance.",
  reference: { authors: 'Gower', year: 1971 },
  module: import.meta.url,
  scaling: 'none',
  takes: 'table',
  fit: (table) => fitGower(table),
  apply: (coding, table) => gower(table, coding),
});
