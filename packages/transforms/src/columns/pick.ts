import { defineTransform, InputError } from '@clusterlens/core';

/**
 * Keeps some columns, by their places from 0.
 * @param data Rows of numbers.
 * @example
 * const { points } = pickColumns([[1, 2, 3]], { places: [2, 0] }); // 3, 1
 */
export const pickColumns = defineTransform({
  id: 'pickColumns',
  title: 'Some of the columns',
  description: 'Keeps the columns at the given places.',
  module: import.meta.url,
  options: {
    places: {
      type: 'list',
      of: { type: 'integer', min: 0 },
      default: [0],
      description: 'The columns to keep, counted from 0',
    },
  },
  fit({ columns }, { places }) {
    if (places.length > 0 && places.every((place) => place < columns)) return {};
    throw new InputError(`pickColumns: places is [${places}]. List some from 0 to ${columns - 1}.`);
  },
  apply(_, { data, rows, columns }, { options: { places } }) {
    const picked = new Float64Array(rows * places.length);
    for (let row = 0, at = 0; row < rows; row++) {
      for (const place of places) picked[at++] = data[row * columns + place];
    }
    return { data: picked, rows, columns: places.length };
  },
});
