import { fileURLToPath } from 'node:url';
import { launchChromium } from '@ops/browser';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

export const near = (path) => fileURLToPath(new URL(path, import.meta.url));
export const numbersIn = (text) =>
  text
    .replaceAll(/(?<=\d),(?=\d)/g, '')
    .match(/\d+(\.\d+)?/g)
    .map(Number);

/** One panel of the page, as its user sees it. */
export class PanelDriver {
  constructor(page, title) {
    this.page = page;
    this.root = page.getByRole('region', { name: title });
    this.alert = this.root.locator('[role=alert]');
  }

  async reaches(state) {
    const ends = `[data-state=${state}], [data-state=failed], [data-state=done]`;
    await this.root.and(this.page.locator(ends)).waitFor({ timeout: 110_000 });
    expect(await this.root.getAttribute('data-state'), await this.alert.textContent()).toBe(state);
  }

  facts() {
    return this.root
      .locator('dt')
      .evaluateAll((terms) =>
        Object.fromEntries(terms.map((term) => [term.textContent, term.nextSibling.textContent])),
      );
  }

  /** The facts of a run that ends well, and leaves so many tensors. */
  async result(tensors = 0) {
    await this.reaches('done');
    expect(await this.root.locator('.tensors').textContent()).toBe(`Tensors still held: ${tensors}`);
    return this.facts();
  }

  control(label) {
    return this.root.getByLabel(label);
  }

  async enter(label, text) {
    await this.control(label).fill(text);
    await this.control(label).blur();
  }

  /** Drags a file or a folder in from outside the browser, which a script in the page cannot do. */
  async dropFromDisk(path) {
    const session = await this.page.context().newCDPSession(this.page);
    const drag = { x: 400, y: 300, data: { items: [], files: [path], dragOperationsMask: 1 } };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, ...drag });
  }

  press(name) {
    return this.root.getByRole('button', { name }).click();
  }

  /** Drops files, given by name, and waits until the panel has taken or refused them. */
  drop(files) {
    const encoded = Object.entries(files).map(([name, data]) => [name, Buffer.from(data).toString('base64')]);
    return this.root.evaluate((panel, encoded) => {
      const dataTransfer = new DataTransfer();
      for (const [name, data] of encoded)
        dataTransfer.items.add(new File([Uint8Array.fromBase64(data)], name));
      panel.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      const alert = panel.querySelector('[role=alert]');
      alert.textContent = 'to be replaced';
      return new Promise((resolve) =>
        new MutationObserver(() => resolve()).observe(alert, { childList: true }),
      );
    }, encoded);
  }

  /** Where a figure has a colour: how many pixels, and their centre as a share of its width and height. */
  find(figure, colour, tolerance = 12) {
    return this.root
      .locator('canvas')
      .nth(figure)
      .evaluate(
        async (canvas, { colour, tolerance }) => {
          await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
          const { data, width, height } = canvas
            .getContext('2d')
            .getImageData(0, 0, canvas.width, canvas.height);
          let [count, x, y] = [0, 0, 0];
          for (let pixel = 0; pixel < width * height; pixel++) {
            if (data[4 * pixel + 3] < 200) continue;
            if (colour.some((value, channel) => Math.abs(data[4 * pixel + channel] - value) > tolerance))
              continue;
            count++;
            x += (pixel % width) / width;
            y += pixel / width / height;
          }
          return { count, x: x / count, y: y / count };
        },
        { colour, tolerance },
      );
  }

  screenshot(name) {
    return this.page.screenshot({ path: near(`../out/${name}.png`), fullPage: true });
  }
}

/** A browser for the enclosing suite, on the site at `url()`. A test fails if the page logs anything bad. */
export function usePage(url, { webgpu }) {
  const problems = [];
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  const driver = {
    page: undefined,
    async open(title) {
      await driver.page.getByRole('link', { name: title }).click();
      const panel = new PanelDriver(driver.page, title);
      await panel.root.waitFor();
      return panel;
    },
  };
  beforeAll(async () => {
    browser = await launchChromium({ webgpu });
    driver.page = await browser.newPage({ viewport: { width: 1360, height: 860 }, reducedMotion: 'reduce' });
    driver.page.on('pageerror', (error) => problems.push(error.message));
    driver.page.on('console', (message) => {
      if (message.type() === 'error') problems.push(message.text());
    });
    await driver.page.goto(url());
  });
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  afterAll(() => browser?.close());
  return driver;
}
