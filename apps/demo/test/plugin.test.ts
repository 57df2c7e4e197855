import { expect, it } from 'vitest';
import { describeDemo } from './browser';
import { labelsOutside } from './outside';

const algorithm = (body, id = 'mine') => `import { defineAlgorithm } from '@clusterlens/core';
export const mine = defineAlgorithm({ id: '${id}', title: 'Mine', fit(points, { k }) {
  ${body}
} });`;

async function submit(demo, code) {
  await demo.page.getByLabel('Plugin code').press('ControlOrMeta+a');
  await demo.page.keyboard.press('Delete');
  await demo.page.keyboard.insertText(code);
  await demo.button('Check and run').click();
}

describeDemo('the plugin tab', (open) => {
  it('checks the example, then treats it as a built-in', async () => {
    const demo = await open();
    await demo.show('Your plugin');
    await demo.press('Check and run');
    expect(await demo.region('Checks of farthestFirst').innerText()).toContain('passes');
    expect(await demo.answer()).toContain('Farthest first');
    for (const name of ['map', 'votes', 'stability']) expect(await demo.figure(name).count(), name).toBe(1);
    await demo.unfold('Options');
    await demo.set({ start: 'first', k: 3 });
    expect(await demo.headline()).toMatch(/^3 /);

    for (const [kind, id] of Object.entries({
      Distance: 'minkowski',
      Transform: 'signedRoot',
      Metric: 'largestShare',
    })) {
      await demo.show(kind);
      await demo.press('Check and run');
      expect(await demo.region(`Checks of ${id}`).innerText()).toMatch(/passes.*now listed/s);
      expect(await demo.page.getByRole('alert').count()).toBe(0);
    }
    expect(await demo.field('Algorithm').innerText()).not.toContain('Farthest first');
    expect(await demo.figure('votes').textContent()).toContain('Largest share');
  });

  it('names each mistake, stops an endless loop, and keeps the code', async () => {
    const demo = await open();
    const before = await demo.answer();
    await demo.show('Your plugin');
    const mistakes = [
      ['// One\nexport const = 1;', /SyntaxError.*line 2/],
      ['// One\n// Two\nmissing();', /missing is not defined \(line 3/],
      ['export const one = 1;', /exports no plugin/],
      [algorithm('', 'kmeans'), /two plugins have the id "kmeans"/],
    ];
    for (const [code, message] of mistakes) {
      await submit(demo, code);
      await demo.settle();
      expect(await demo.alert()).toMatch(message);
    }

    await submit(demo, algorithm('return { labels: [0] };'));
    expect(await demo.region('Checks of mine').innerText()).toMatch(/fails.*returned 1 labels.*not listed/s);
    expect(await demo.field('Algorithm').innerText()).not.toContain('Mine');

    await submit(demo, algorithm('for (;;);'));
    await demo.page.getByText('endless loop').waitFor();
    await demo.press('Stop');
    expect(await demo.answer()).toBe(before);

    await submit(demo, algorithm('return { labels: Array.from({ length: points.rows }, (_, i) => i % k) };'));
    await demo.settle();
    expect(await demo.field('Algorithm').inputValue()).toBe('mine');
    const labels = await demo.labels();
    expect(await labelsOutside(demo)).toEqual({ program: labels, command: labels });

    await demo.show('Your plugin');
    await demo.press('Restore the example');
    await demo.page.reload();
    await demo.show('Your plugin');
    await demo.press('Bring back my code');
    expect(await demo.page.getByLabel('Plugin code').innerText()).toContain('i % k');
  });
});
