import { expect } from 'vitest';

/** What `programs/main-job.js` must give. The sizes are those of Ruspini's four groups. */
export const MAIN_JOB = {
  sizes: [15, 17, 20, 23],
  predictsItsOwnLabels: true,
  isDrawn: true,
  isReported: true,
  parquetColumns: expect.arrayContaining(['size', 'count']),
  threadsUsed: 2,
};
