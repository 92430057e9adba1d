// Each suite is one visit: its tests share a page and go in order, which saves compiling shaders again.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import type { PreviewServer } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveFolder } from '../src/site.js';
import { testDroppedFiles } from './dropped-files.js';
import { near, numbersIn, usePage } from './page.js';

const SERVE = ['--import', 'tsx', near('../src/serve.ts')];
const TITLES = ['Video frames', 'LiDAR', 'Graph learning', 'Lattice', 'Trajectory'];
const [RED, BLUE, BOX] = [
  [240, 48, 48],
  [92, 200, 255],
  [111, 227, 165],
];

let command: ChildProcess;
let printed: string;
let host: PreviewServer;
beforeAll(async () => {
  rmSync(near('../out/host'), { recursive: true, force: true });
  const args = [...SERVE, '--build', near('../out/host/some/path'), '--port', '0'];
  command = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  printed = String(await Promise.race([once(command.stdout, 'data'), once(command, 'exit')]));
  host = await serveFolder(near('../out/host'), 0);
}, 120_000);
afterAll(async () => {
  command.kill();
  await host?.close();
});
const servedUrl = () => printed.match(/http:\/\/localhost:\d+\//)[0];
const subPathUrl = () => `${host.resolvedUrls.local[0]}some/path/`;

it('refuses a bad port, and shows its usage', () => {
  const { status, stderr } = spawnSync(process.execPath, [...SERVE, '--port', 'eighty'], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/--port must be a whole number/)]);
  expect(stderr).toContain('--build <folder>');
});

/** Each panel's job on generated input, which must come out right on either backend. */
function testGeneratedInput(driver, backend) {
  const setUp = /\d m?s.*(set-up|compiling any new shaders)/;
  async function finish(panel, name) {
    expect(await panel.root.locator('.timing').textContent()).toMatch(setUp);
    await panel.screenshot(`${backend}-${name}`);
  }

  it('scrubs between two frames', async () => {
    const panel = await driver.open('Video frames');
    await panel.result(3);
    const middle = await panel.find(0, RED);
    await finish(panel, 'frames');
    const places = [];
    for (const t of ['0', '1', '0.25']) {
      await panel.control('Time t').fill(t);
      expect((await panel.result(3)).Frame).toMatch(new RegExp(`t = ${t}$`));
      places.push(await panel.find(0, RED));
    }
    const [first, last, quarter] = places;
    const shareOf = ({ x }) => (x - first.x) / (last.x - first.x);
    expect(last.x - first.x).toBeGreaterThan(0.2);
    expect(shareOf(middle)).toBeCloseTo(0.5, 1);
    expect(shareOf(quarter)).toBeCloseTo(0.25, 1);
    // A cross-fade would leave none of the balloon its full colour.
    expect(middle.count / first.count).toBeGreaterThan(0.8);
  });

  it('shows boxes and voxels', async () => {
    const panel = await driver.open('LiDAR');
    expect(await panel.result()).toMatchObject({
      Sweep: '32,000 points',
      Pooled: '7,847 points',
      Occupied: '1,389 voxels',
    });
    expect((await panel.find(0, BOX)).count).toBeGreaterThan(50);
    const pink = [215, 31, 100];
    expect((await panel.find(1, pink, 40)).count).toBeGreaterThan(300);
    await finish(panel, 'lidar');
  });

  it('trains a graph live', async () => {
    const panel = await driver.open('Graph learning');
    // Every state that the page shows, of which polling would miss some.
    const losses = await panel.root.evaluateHandle((root) => {
      const seen = [];
      const lossTerm = () => [...root.querySelectorAll('dt')].find((term) => term.textContent === 'Loss');
      const record = () => lossTerm() && seen.push(Number(lossTerm().nextSibling.textContent));
      new MutationObserver(record).observe(root.querySelector('.facts'), { childList: true });
      return seen;
    });
    const [right, all] = numbersIn((await panel.result())['Test accuracy']);
    expect(right / all).toBeGreaterThan(0.75);
    const seen = await losses.jsonValue();
    expect(seen.length).toBeGreaterThan(5);
    expect(seen.at(-1)).toBeLessThan(0.8 * seen[0]);
    // The first class has gathered at its corner, the top.
    expect((await panel.find(0, [95, 193, 242])).y).toBeLessThan(0.42);
    await finish(panel, 'graph');
  });

  it("shows a lattice's stiffness by direction", async () => {
    const panel = await driver.open('Lattice');
    const facts = await panel.result();
    expect(facts.Solver).toMatch(/^converged/);
    const [x, y, z] = numbersIn(facts['E along x, y, z']);
    const [least, most] = numbersIn(facts['E by direction']);
    // An octet truss is cubic, softest along its axes, and softer than its share of solid.
    expect([y, z, least]).toEqual([x, x, x]);
    expect(most / least).toBeGreaterThan(1.2);
    expect(most).toBeLessThan(numbersIn(facts.Cell)[3]);
    expect((await panel.find(0, [210, 40, 35], 50)).count).toBeGreaterThan(3000);
    await finish(panel, 'lattice');
  });

  it('snaps a trajectory back', async () => {
    const panel = await driver.open('Trajectory');
    const facts = await panel.result();
    const [[before], [after]] = [facts['Error at first'], facts['Error now']].map(numbersIn);
    expect(before).toBeGreaterThan(100);
    expect(after).toBeLessThan(before / 20);
    expect((await panel.find(0, BLUE)).count).toBeGreaterThan(500);
    await finish(panel, 'trajectory');
  });
}

describe('on WebGPU, as the command serves it', () => {
  const driver = usePage(servedUrl, { webgpu: true });

  it('takes the CPU in place of a software adapter, unless asked', async () => {
    await driver.page.getByText(/Running on the CPU.*because.*in software/).waitFor();
    await driver.page.getByRole('link', { name: 'Try WebGPU anyway' }).click();
  });

  it('names the adapter, and starts only the panel that is open', async () => {
    await driver.page.getByText(/Running on WebGPU: .*in software/).waitFor();
    expect(await driver.page.locator('section[data-state]').count()).toBe(1);
  });

  testGeneratedInput(driver, 'webgpu');

  it('stops a job, and runs the next on a new device', async () => {
    const panel = await driver.open('Trajectory');
    await panel.press('Run again');
    await panel.root.getByText('0 of 3').waitFor();
    await panel.press('Stop');
    await panel.reaches('stopped');
    const lidar = await driver.open('LiDAR');
    await lidar.press('Run again');
    expect((await lidar.result()).Occupied).toBe('1,389 voxels');
  });

  it('moves to the CPU when asked, on the same panel', async () => {
    await driver.page.getByRole('link', { name: 'The CPU is usually faster' }).click();
    await driver.page.getByText('Running on the CPU, as asked').waitFor();
    expect(await driver.page.getByRole('region').getAttribute('aria-label')).toBe('LiDAR');
  });
});

describe('without WebGPU, from a sub-path of a static host', () => {
  const driver = usePage(subPathUrl, { webgpu: false });

  it('says that it runs on the CPU', async () => {
    await expect
      .poll(() => driver.page.getByRole('status').textContent(), { timeout: 30_000 })
      .toMatch(/Running on the CPU.*because no WebGPU adapter/);
  });

  testGeneratedInput(driver, 'cpu');

  it.each([
    ['Video frames', 'frames/interpolate.ts', 'interpolateFrame('],
    ['LiDAR', 'lidar/pool.ts', 'roiawarePool3dSparse('],
    ['Graph learning', 'graph/train.ts', 'splineConvBackward('],
    ['Lattice', 'lattice/solve.ts', 'homogenize('],
    ['Trajectory', 'trajectory/adjust.ts', 'bundleAdjust('],
  ])('shows the module that %s runs', async (title, module, call) => {
    const shown = await (await driver.open(title)).root.locator('.code').textContent();
    const source = readFileSync(near(`../src/${module}`), 'utf8');
    expect(shown).toContain(source.slice(source.indexOf('export')).trim());
    expect(shown).toContain(call);
  });

  it('fits a phone', async () => {
    await driver.page.setViewportSize({ width: 375, height: 700 });
    for (const [index, title] of TITLES.entries()) {
      await (await driver.open(title)).screenshot(`phone-${index + 1}`);
      expect(await driver.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
    await driver.page.setViewportSize({ width: 1360, height: 860 });
  });

  it('plays, and stays where it is paused', async () => {
    const panel = await driver.open('Video frames');
    await panel.press('Play');
    await expect.poll(async () => (await panel.facts()).Frame, { timeout: 30_000 }).not.toMatch(/0\.25$/);
    await panel.press('Pause');
    const t = await panel.control('Time t').inputValue();
    expect((await panel.result(3)).Frame).toBe(`360×240 at t = ${t}`);
    await panel.control('Scene').selectOption('Waves');
    expect((await panel.result(3)).Frame).toBe(`448×256 at t = ${t}`);
  });

  it('regrids, turns and enlarges boxes from the keyboard', async () => {
    const panel = await driver.open('LiDAR');
    await panel.control('Voxels a side').press('Home');
    const facts = await panel.result();
    expect(facts.Pooled).toBe('7,847 points');
    expect(numbersIn(facts.Occupied)[0]).toBeLessThanOrEqual(4 * 2 ** 3);
    const before = await panel.find(0, BOX);
    await panel.root.getByRole('img').first().press('ArrowLeft');
    const turned = await panel.find(0, BOX);
    await panel.control('Box to enlarge').press('End');
    expect(new Set([before.x, turned.x, (await panel.find(0, BOX)).x]).size).toBe(3);
    await panel.control('Voxels a side').fill('14');
  });

  it('replaces a running job, and puts one off while its panel is hidden', async () => {
    const panel = await driver.open('Lattice');
    await panel.control('Voxels a side').fill('48');
    await panel.root.getByText('48×48×48').waitFor();
    await driver.open('Trajectory');
    expect(await driver.page.locator('section[data-state=running]').count()).toBe(0);
    await driver.open('Lattice');
    await panel.reaches('running');
    await panel.control('Voxels a side').fill('12');
    await panel.control('Shape').selectOption('Cubic frame');
    const facts = await panel.result();
    expect(facts.Cell).toMatch(/^12×12×12/);
    expect(numbersIn(facts['E by direction'])[1]).toBe(numbersIn(facts['E along x, y, z'])[0]);
  });

  testDroppedFiles(driver);
});
