import {
  createRegistry,
  defineTransform,
  fitTransforms,
  fromSaved,
  PluginError,
  reviveTransforms,
  toRows,
  toSaved,
  toSparse,
} from '@clusterlens/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const shifted = defineTransform({
  id: 'shifted',
  title: 'Minus the first row',
  options: { times: { type: 'number', default: 1, description: 'A factor' } },
  fit: ({ data, columns }) => ({ first: data.slice(0, columns) }),
  apply: ({ first }, points, { options }) => ({
    ...points,
    data: points.data.map((value, at) => options.times * (value - first[at % first.length])),
  }),
});
const lengths = defineTransform({
  id: 'lengths',
  title: 'Lengths of texts',
  takes: 'table',
  fit: () => ({}),
  apply: (_, { columns }) => toSparse(Array.from(columns[0].values, (text) => [String(text).length])),
});
const registry = createRegistry([shifted, lengths]);
const viaJson = (value) => JSON.parse(JSON.stringify(value));

describe('a transform', () => {
  it('treats new rows like the fitted ones, and refuses other columns', () => {
    const { points, apply } = shifted([
      [1, 2],
      [4, 6],
    ]);
    expect(toRows(points)).toEqual([
      [0, 0],
      [3, 4],
    ]);
    expect(toRows(apply([[0, 0]]))).toEqual([[-1, -2]]);
    expect(() => apply([[1]])).toThrow('got 1 numeric columns, but the fit had 2');
    expect(() => apply(toSparse([[1, 0]]))).toThrow('takes no sparse rows');
  });

  it('may place the fitted rows itself, and keeps its own copy of them', () => {
    const placing = defineTransform({
      id: 'placing',
      title: 'Own places',
      keepsRows: true,
      fit: (points) => ({ points }),
      apply: ({ points }, { rows }) => ({
        data: new Float64Array(rows).fill(points.data[0]),
        rows,
        columns: 1,
      }),
    });
    const { points, apply } = placing([[7], [8]]);
    expect(toRows(points)).toEqual([[7], [8]]);
    points.data[0] = 0;
    expect(toRows(apply([[1]]))).toEqual([[7]]);
  });

  it('takes texts, records and tables alike if it asks for a table', () => {
    for (const data of [
      ['a', 'abc'],
      [{ t: 'a' }, { t: 'abc' }],
      { columns: [{ name: 't', values: ['a', 'abc'] }] },
    ])
      expect([...lengths(data).points.values]).toEqual([1, 3]);
  });

  it('must give one row for each row', () => {
    const lossy = defineTransform({
      id: 'lossy',
      title: 'Lossy',
      fit: () => ({}),
      apply: () => toSparse([[1]]),
    });
    expect(() => lossy([[1], [2]])).toThrow(PluginError);
  });

  it('is saved in a chain, with its options', () => {
    const chain = fitTransforms([shifted.with({ times: 2 }), shifted.with({ times: 5 })], [[1], [2]]);
    expect(toRows(chain.points)).toEqual([[0], [10]]);
    expect(toRows(reviveTransforms(viaJson(chain.save()), registry).apply([[4]]))).toEqual([[30]]);
    expect(() => reviveTransforms(chain.save(), createRegistry([]))).toThrow('no transform "shifted"');
  });
});

describe('toSaved', () => {
  it('keeps through JSON what JSON alone would lose', () => {
    const number = fc.double().map((value) => value + 0);
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        number,
        fc.string(),
        fc.int32Array(),
        fc.array(number).map((values) => Float64Array.from(values)),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom('$', 'value', 'a'), tie('value'), {
          noNullPrototype: true,
          maxKeys: 2,
        }),
      ),
    }));
    fc.assert(
      fc.property(value, (data) => void expect(fromSaved(viaJson(toSaved(data)), registry)).toEqual(data)),
      { seed: 1 },
    );
  });

  it('names plugins, and refuses other functions', () => {
    const [plugin] = fromSaved(viaJson(toSaved([shifted.with({ times: 3 })])), registry);
    expect(toRows(plugin([[0], [1]]).points)).toEqual([[0], [3]]);
    expect(() => toSaved({ f: () => 1 })).toThrow('a Function cannot be saved');
  });
});
