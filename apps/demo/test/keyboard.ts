import { expect } from 'vitest';
import { settle } from './demo-page';

const MOST_TABS = 60;

/** The focus or, given a name, which way the first control of that name lies from it. Runs in the page. */
function locate(wanted?: string) {
  const nameOf = (control) => (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim();
  const focus = document.activeElement;
  if (!wanted) return focus !== document.body && focus.checkVisibility() ? nameOf(focus) : null;
  const target = [...document.querySelectorAll('button, input, select, textarea, summary')].find(
    (control) => control.checkVisibility() && `${nameOf(control)} `.startsWith(`${wanted} `),
  );
  if (!target) throw new Error(`No control is called ${wanted}.`);
  if (target === focus) return 'here';
  return focus.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? 'ahead' : 'behind';
}

/** The demo worked by keys alone, on a page of Playwright or of Puppeteer. Any key that loses the focus fails. */
export class Keyboard {
  constructor(readonly page) {}

  focus = (): Promise<string | null> => this.page.evaluate(locate);
  texts = (selector: string): Promise<string[]> =>
    this.page.$$eval(selector, (parts) =>
      parts.filter((part) => part.checkVisibility()).map((part) => part.textContent),
    );

  async #hit(key: string, modifier?: string) {
    if (modifier) await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key);
    if (modifier) await this.page.keyboard.up(modifier);
  }

  async press(key: string, modifier?: string) {
    await this.#hit(key, modifier);
    await settle(this.page);
    expect(await this.focus(), `the focus after ${key}`).not.toBeNull();
  }

  /** Tabs to the control whose name starts with the words of `name`. */
  async reach(name: string) {
    const way = await this.page.evaluate(locate, name);
    for (let tabs = 0; (await this.page.evaluate(locate, name)) !== 'here'; tabs++) {
      expect(tabs, `Tab does not reach ${name}`).toBeLessThan(MOST_TABS);
      await this.#hit('Tab', way === 'behind' ? 'Shift' : undefined);
    }
  }

  async activate(name: string) {
    await this.reach(name);
    await this.press('Enter');
  }

  async enter(name: string, text: string) {
    await this.reach(name);
    await this.#hit('a', process.platform === 'darwin' ? 'Meta' : 'Control');
    await this.#hit('Backspace');
    await this.page.keyboard.type(text);
    await this.press('Enter');
  }

  /** Moves along the row of views with an arrow key. */
  async show(view: string) {
    const views = await this.texts('.tabs button');
    const [shown] = await this.texts('.tabs [aria-selected=true]');
    await this.reach(shown);
    const steps = views.indexOf(view) - views.indexOf(shown);
    if (view === views.at(-1)) return this.press('End');
    if (view === views[0]) return this.press('Home');
    for (let step = 0; step < Math.abs(steps); step++)
      await this.press(steps > 0 ? 'ArrowRight' : 'ArrowLeft');
  }
}
