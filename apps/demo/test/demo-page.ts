import { readFile } from 'node:fs/promises';
import { readTable } from 'clusterlens';
import type { Locator, Page } from 'playwright-core';

/** Waits until nothing is being read, analysed or drawn. */
export async function settle(page) {
  await page.evaluate(async () => {
    const isQuiet = () =>
      document.querySelector('.result') !== null &&
      ![...document.querySelectorAll('.running, [aria-busy=true]')].some((part) => part.checkVisibility());
    // One step hands over to the next in an effect, a frame later.
    for (let frame = 0; frame < 4; frame++) {
      while (!isQuiet()) {
        await new Promise((resolve) => setTimeout(resolve, 30));
        frame = 0;
      }
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
  });
}

/** The demo as a user works it. */
export class DemoPage {
  constructor(readonly page: Page) {}

  settle = () => settle(this.page);

  /** A field of the side panel. */
  field = (label: string) => this.page.getByRole('complementary').getByLabel(label, { exact: true });
  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  region = (name: string) => this.page.getByRole('region', { name, exact: true });
  headline = () => this.page.getByRole('heading', { level: 1 }).innerText();
  answer = () => this.region('Answer').innerText();
  alert = () => this.page.getByRole('alert').innerText();
  figure = (name: string) => this.page.locator(`[data-figure=${name}]:visible svg`);
  unfold = (title: string) =>
    this.page.locator('aside summary', { hasText: new RegExp(`^${title}`) }).click();
  rows = () => this.region('Rows').locator('tbody tr').allInnerTexts();

  async type(field: Locator, text: string) {
    await field.fill(text);
    await field.press('Enter');
    await this.settle();
  }

  /** Pastes outside any field. */
  async paste(text: string) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
    }, text);
    await this.settle();
  }

  async show(tab: string) {
    await this.page.getByRole('tab', { name: tab, exact: true }).click();
    await this.settle();
  }

  async press(name: string | RegExp) {
    await this.button(name).click();
    await this.settle();
  }

  /** Picks from lists and types numbers, without waiting for the runs in between. */
  async set(values: Record<string, string | number>) {
    for (const [label, value] of Object.entries(values)) {
      if (typeof value === 'string') await this.field(label).selectOption(value);
      else {
        await this.field(label).fill(String(value));
        await this.field(label).press('Enter');
      }
    }
    await this.settle();
  }

  /** Opens a file, and does not wait for its analysis. */
  choose(name: string, content: string | Buffer) {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    return this.page.locator('[type=file]').setInputFiles(file);
  }

  async download(button: Locator) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
  }

  /** The columns of the labelled CSV, by name. */
  async labelled() {
    await this.show('Export');
    const { content } = await this.download(this.button(/labelled\.csv$/));
    return Object.fromEntries(
      (await readTable(content)).columns.map(({ name, values }) => [name, [...values]]),
    );
  }

  labels = async () => (await this.labelled()).cluster;
}

/** Rows as delimited text. */
export const csvOf = (rows, header = rows[0].map((_, j) => `x${j}`), delimiter = ',') =>
  [header, ...rows].map((cells) => cells.join(delimiter)).join('\n');
