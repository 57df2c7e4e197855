import { InputError, toDense, toRows } from '@clusterlens/core';
import { describe, expect, it } from 'vitest';
import { expectClose } from '#fixtures';
import { tfIdf } from '../src';

const texts = [
  'Red wine, red roses and red lips',
  'White wine with fish',
  'fish and chips, fish fingers',
  'Roses are white',
  'The chips of the old block',
  'nothing shared',
];

const termsOf = (text, options?) => tfIdf([text], { minTexts: 1, stopWords: 'none', ...options }).state.terms;

describe('tfIdf', () => {
  // scikit-learn 1.9.1: TfidfVectorizer(sublinear_tf=sublinear, min_df=2, stop_words=['and', 'the'])
  it.for([
    [true, 0.50854232, 0.861037],
    [false, 0.4472136, 0.89442719],
  ])('agrees with scikit-learn when sublinear is %s', ([sublinear, once, twice]) => {
    const { points, state, apply } = tfIdf(texts, { sublinear });
    const [half, third] = [Math.SQRT1_2, 0.57735027];
    expect(state.terms).toEqual(['chips', 'fish', 'roses', 'white', 'wine']);
    const expected = [
      [0, 0, half, 0, half],
      [0, third, 0, third, third],
      [once, twice, 0, 0, 0],
      [0, 0, half, half, 0],
      [1, 0, 0, 0, 0],
      [0, 0, 0, 0, 0],
    ];
    expectClose(toRows(toDense(points)).flat(), expected.flat(), 1e-7);
    expectClose(toRows(toDense(apply(['wine wine fish unknown'])))[0], [0, once, 0, 0, twice], 1e-7);
  });

  it('weighs a rare word above a common one', () => {
    const { points } = tfIdf(['x y', 'x', 'x'], { minTexts: 1 });
    expect(points.values[1] / points.values[0]).toBeCloseTo(1 + Math.log(4 / 2), 12);
  });

  it('saves no word that only one text holds', () => {
    expect(JSON.stringify(tfIdf(texts).save())).not.toMatch(/\bred|lips|fingers|block|nothing/);
  });

  it.for([
    "Don't pay $3.50 (or 1,000) at e.g. www.example.org: it's a rip-off!",
    '"quoted" (bracketed) snake_case a:b 2nd... c++ naïve straße',
    '我喜欢吃苹果。他们在北京工作，很忙',
    'ภาษาไทยไม่มีช่องว่าง и русский\tтекст\n🙂',
  ])('finds the words that Intl.Segmenter finds in the whole of %s', (text) => {
    const segments = [...new Intl.Segmenter('en', { granularity: 'word' }).segment(text.toLowerCase())];
    const words = segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
    expect(termsOf(text)).toEqual([...new Set(words)].sort());
  });

  it('takes other spellings of a word as the same', () => {
    expect(termsOf("CAFÉ cafe\u0301 ｃａｆé it’s it's")).toEqual(['café', "it's"]);
  });

  it("leaves out the stop words of the texts' own language", () => {
    const { state } = tfIdf([
      'Der Hund ist in dem Haus',
      'Der Hund und die Katze',
      'die Katze ist auf dem Haus',
    ]);
    expect(state).toMatchObject({ stopWords: 'german', terms: ['haus', 'hund', 'katze'] });
    expect(tfIdf(['die cast car', 'die cast', 'die grinder']).state.terms).toEqual(['cast', 'die']);
    expect(termsOf('die hard in a war', { stopWords: 'english' })).toEqual(['die', 'hard', 'war']);
  });

  it('keeps the most widespread words', () => {
    expect(tfIdf(['z y x', 'z y', 'z y x', 'z w w'], { maxTerms: 2 }).state.terms).toEqual(['y', 'z']);
  });

  it('joins the text columns of records, by name, and takes a missing cell as empty', () => {
    const { points, apply } = tfIdf([
      { id: 1, title: 'wine', body: 'fish' },
      { id: 2, title: null, body: 'fish wine' },
    ]);
    expectClose(toRows(toDense(points)).flat(), new Array(4).fill(Math.SQRT1_2));
    expect(toRows(toDense(apply([{ body: null, title: 'wine' }])))).toEqual([[0, 1]]);
    expect(() => apply([{ title: 'wine', other: 'fish' }])).toThrow(/no column "body"/);
  });

  it('refuses numbers, and texts that share no word', () => {
    expect(() => tfIdf([[1, 2]])).toThrow(InputError);
    expect(() => tfIdf(['the cat', 'the dog'])).toThrow(/minTexts/);
  });
});
