import { expect, it } from 'vitest';
import { blobs } from '#fixtures';
import { describeDemo } from './browser';
import { csvOf } from './demo-page';

describeDemo('exploring a result', (open) => {
  it('finds any row by search, sort or the map', async () => {
    const demo = await open({ reducedMotion: 'reduce' });
    const { page } = demo;
    const rows = blobs().data.map((row, at) => [`Customer ${at}`, ...row]);
    await demo.choose('customers.csv', csvOf([...rows, ['Zoë', '', '']], ['name', 'x', 'y']));
    await demo.settle();
    await demo.type(page.getByRole('searchbox'), 'zoe');
    expect(await demo.rows()).toEqual([expect.stringMatching(/^91\sUnassigned\s+Zoë/)]);
    await demo.type(page.getByRole('searchbox'), '');
    await demo.press(/^x/);
    await demo.press(/^x/);
    const [largest] = rows.reduce((a, b) => (b[1] > a[1] ? b : a));
    expect((await demo.rows())[0]).toContain(`${largest}\t`);

    // A name stands on one of its cluster's rows.
    const name = page.locator('.map-name').first();
    await demo.press('Select a box');
    await name.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await name.boundingBox();
    await page.mouse.move(x + width / 2 - 25, y + height / 2 - 25);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 25, y + height / 2 + 25);
    await page.mouse.up();
    await demo.settle();
    expect(new Set((await demo.rows()).map((row) => row.split('\t')[1][0]))).toEqual(new Set('0'));
    await page.mouse.move(x + width / 2, y + height / 2);
    expect(await page.getByRole('tooltip').innerText()).toContain('Customer');
    await demo.press('Select the view');
    expect(await demo.button('Clear the selection of 90 rows').count()).toBe(1);
    await demo.press('Zoom in');
    await demo.press('Select the view');
    expect(await demo.region('Rows').innerText()).not.toContain('90 rows');
  });

  it("finds the topics of texts, and puts the user's names in the downloads", async () => {
    const demo = await open();
    // Without WebGL the map is a plain picture, for every result from then on.
    await demo.page.addInitScript(() =>
      Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }),
    );
    await demo.page.reload();
    await demo.settle();
    await demo.set({ 'Data set': 'Shop messages' });
    expect(await demo.figure('map').count()).toBe(1);
    expect(await demo.page.getByRole('list', { name: 'Clusters' }).innerText()).toMatch(/Keywords: .*parcel/);
    expect(await demo.field('Scaling').isDisabled()).toBe(true);
    const nameOf = (label) => demo.page.getByLabel(`Name of cluster ${label}`);
    await demo.type(nameOf(0), "Ann's desk");
    await demo.type(nameOf(1), "Ann's desk");
    expect(await demo.alert()).toContain('two clusters');
    await demo.type(nameOf(1), '');
    await demo.set({ Seed: 1 });
    expect(String((await demo.download(demo.button('SVG'))).content)).toMatch(/Ann.{1,6}s desk/);
    expect(String((await demo.download(demo.button('PNG'))).content.subarray(1, 4))).toBe('PNG');
    const { cluster, cluster_name: names } = await demo.labelled();
    expect(names[cluster.indexOf(0)]).toBe("Ann's desk");
    await demo.show('PowerShell');
    expect(await demo.region('Command line').innerText()).toContain(" --name '0=Ann''s desk'");
  });
});
