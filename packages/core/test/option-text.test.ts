import { checkOptions, createRegistry, defineAlgorithm, optionText, parseOption } from '@clusterlens/core';
import { expect, it } from 'vitest';

const lump = defineAlgorithm({
  id: 'lump',
  title: 'Lump',
  fit: ({ rows }) => ({ labels: new Int32Array(rows) }),
});
const specs = {
  name: { type: 'string', description: 'A name' },
  sizes: { type: 'list', of: { type: 'integer', min: 1 }, description: 'Sizes' },
  inner: { type: 'plugin', kind: 'algorithm', description: 'An algorithm' },
};

it.each([
  ['name', '007', '007'],
  ['sizes', '1,20', [1, 20]],
  ['inner', 'lump', lump],
])('reads and writes %s', (name, text, value) => {
  const parsed = parseOption(specs[name], text, createRegistry([lump]));
  expect(checkOptions('test', specs, { [name]: parsed })[name]).toEqual(value);
  expect(optionText(parsed)).toBe(text);
});

it.each([
  [{ name: 1 }, 'It must be text'],
  [{ sizes: [1, 0] }, 'a list, each entry a whole number from 1'],
  [{ inner: () => 1 }, 'a plugin of the kind algorithm'],
])('refuses %o', (given, message) => {
  expect(() => checkOptions('test', specs, given)).toThrow(message);
});
