import { gzipSync } from 'node:zlib';
import { inputBytes, inputPath, npy, tiff } from '@ops/jobs/test-files';
import { describe, expect, it } from 'vitest';
import { flowRight, graph, kitti, plates, square, trajectory } from './files.js';
import { numbersIn } from './page.js';

const GREEN = [0, 255, 0];
const inputs = (...names) => Object.fromEntries(names.map((name) => [name, inputBytes(name)]));

/** What each panel makes of the user's own files, good and bad. */
export function testDroppedFiles(driver) {
  describe('takes files:', () => {
    const clip = { 'frame10.png': square(36), 'frame9.png': square(4) };

    it.each([
      ['motion.flo', flowRight(32)],
      ['motion.flo.gz', gzipSync(flowRight(32))],
    ])('two frames, in the order of their names, and %s', async (name, flow) => {
      const panel = await driver.open('Video frames');
      await panel.control('Time t').fill('0.75');
      await panel.drop({ ...clip, [name]: flow });
      expect((await panel.result(3)).Input).toBe(`frame9.png, frame10.png, ${name}`);
      expect((await panel.find(0, GREEN)).x).toBeCloseTo((8 + 0.75 * 32) / 60, 1.5);
    });

    it("a flow in KITTI's PNG, which it tells from the frames", async () => {
      const panel = await driver.open('Video frames');
      const frame = inputBytes('frame.png');
      await panel.drop({ 'a.png': inputBytes('kitti-flow.png'), 'b.png': frame, 'c.png': frame });
      expect((await panel.result(3)).Input).toBe('b.png, c.png, a.png');
      await panel.drop({ ...clip, 'motion.flo.gz': gzipSync(flowRight(32)) });
      await panel.result(3);
    });

    it('another clip, one by one, and says which files it is not using', async () => {
      const panel = await driver.open('Video frames');
      const unused = () => panel.root.locator('.unused').allTextContents();
      await panel.drop({ 'before.png': square(4, 50) });
      await panel.reaches('failed');
      await panel.press('Run again');
      expect((await panel.result(3)).Input).toBe('frame9.png, frame10.png, motion.flo.gz');
      expect(await unused()).toEqual(['before.png']);

      await panel.drop({ 'before.png': square(4) });
      await panel.result(3);
      await panel.drop({ 'later.png': square(36) });
      expect((await panel.result(3)).Input).toBe('before.png, later.png, motion.flo.gz');
      await panel.drop({ 'later.png': square(36) });
      expect((await panel.result(3)).Input).toBe('before.png, later.png, motion.flo.gz');
      expect(await unused()).toEqual([]);
    });

    it("a KITTI frame's, one by one and in any order", async () => {
      const panel = await driver.open('LiDAR');
      const { sweep, labels, calibration } = kitti();
      await panel.drop({ '7.txt': calibration });
      expect(await panel.alert.textContent()).toBe('Still needed: sweep, labels.');
      await panel.drop({ '7.txt': labels });
      await panel.drop({ '7.bin': sweep });
      expect(await panel.result()).toMatchObject({
        Sweep: '4 points',
        Pooled: '3 points',
        Occupied: '2 voxels',
      });
    });

    it('a graph, from the file picker', async () => {
      const panel = await driver.open('Graph learning');
      await panel.control('Steps').fill('30');
      await panel
        .control('Graph file')
        .setInputFiles({ name: 'two.safetensors', mimeType: '', buffer: Buffer.from(graph()) });
      await panel.root.getByText('40 nodes').waitFor();
      expect(await panel.result()).toMatchObject({ Step: '30 of 30', 'Test accuracy': '10 of 10 (100.0%)' });
    });

    it.each([
      ['plates.npy', npy([4, 2, 2], plates(16)), '0%, 25%, 25%'],
      ['plates.tif', tiff([{ data: plates(16), tags: { 256: 4, 257: 4 } }]), '25%, 0%, 25%'],
      ['plates.raw', plates(64), '25%, 25%, 0%'],
    ])('%s', async (name, data, moduli) => {
      const panel = await driver.open('Lattice');
      await panel.drop({ [name]: data });
      expect((await panel.result())['E along x, y, z']).toBe(moduli);
    });

    it('a long raw scan, once it has a size, cropped and inverted', async () => {
      const panel = await driver.open('Lattice');
      await panel.drop({ 'long.raw': plates(240) });
      await panel.reaches('failed');
      expect(await panel.alert.textContent()).toMatch(/240 bytes are not a cube of uint8 values/);
      await panel.control('Size, if raw').fill('2,2,60');
      await panel.control('Dark is solid').check();
      expect(await panel.result()).toMatchObject({
        Scan: '2×2×60, cropped to its middle; values from 0 to 200; solid below 100 (midway)',
        'E along x, y, z': '87.5%, 87.5%, 0%',
      });
      await panel.control('Size, if raw').fill('');
      await panel.control('Dark is solid').uncheck();
      await panel.press('Back to generated input');
      expect((await panel.result()).Input).toBe('generated');
    });

    it('a TUM trajectory', async () => {
      const panel = await driver.open('Trajectory');
      await panel.drop({ 'arc.txt': trajectory(20) });
      const facts = await panel.result();
      expect(facts.Keyframes).toBe('20');
      expect(numbersIn(facts['Error now'])[0]).toBeLessThan(numbersIn(facts['Error at first'])[0] / 10);
    });

    it('a sweep of another width, once that is given, and warns of empty boxes', async () => {
      const panel = await driver.open('LiDAR');
      await panel.drop(inputs('sweep-5.bin', 'label.txt', 'calib.txt'));
      await panel.reaches('failed');
      expect(await panel.alert.textContent()).toMatch(
        /rows of 5 floats, not 4; say which with “Floats a point”/,
      );
      await panel.enter('Floats a point', '5');
      expect((await panel.result()).Pooled).toBe('400 points');
      await panel.enter('Floats a point', '');
      await panel.reaches('failed');

      const calibration = kitti()
        .calibration.replace('R0_rect:', 'R_rect')
        .replace('Tr_velo_to_cam:', 'Tr_velo_cam');
      const labels = `0 0 ${inputBytes('label.txt')}0 1 Van 0 0 0 0 0 0 0 2 2 4 0 1 60 0\n`;
      await panel.drop({ ...inputs('sweep-float64.npy'), 'a.txt': labels, 'b.txt': calibration });
      expect(await panel.result()).toMatchObject({
        Pooled: '400 points',
        Warning: expect.stringContaining('1 of the 2 labelled boxes'),
      });
    });

    it("a grey scan with a hot pixel, cut by Otsu's method or where the user says", async () => {
      const panel = await driver.open('Lattice');
      await panel.drop(inputs('grey-hot-pixel.npy'));
      await panel.root.getByText('16×16×16, 72.7% solid').waitFor();
      expect((await panel.facts()).Scan).toMatch(/solid from [5-9]\d{3}\S* \(Otsu's method\)/);
      await panel.enter('Threshold', '20000');
      expect((await panel.result()).Cell).toBe('16×16×16, 0.0244% solid');
      await panel.enter('Threshold', '');
    });

    it("a TIFF's voxel size, and a folder of slices", async () => {
      const panel = await driver.open('Lattice');
      await panel.drop(inputs('spacing-3.tif'));
      expect(await panel.result()).toMatchObject({
        Voxel: '1×1×3',
        'E along x, y, z': expect.stringMatching(/63.6%$/),
      });
      await panel.dropFromDisk(inputPath('slices'));
      await panel.root.getByText('4×4×3, 50% solid').waitFor();
      expect((await panel.result()).Input).toBe('s0.tif, s1.tif, s2.tif');
    });

    it("EuRoC's, KITTI's and a map's coordinates", async () => {
      const panel = await driver.open('Trajectory');
      const resultOf = async (name) => {
        await panel.drop(inputs(name));
        const { Input, ...facts } = await panel.result();
        expect(Input).toBe(name);
        return facts;
      };
      expect(await resultOf('path-utm.txt')).toEqual(await resultOf('path-origin.txt'));
      expect(await resultOf('path-euroc.csv')).toEqual(await resultOf('path-plain.csv'));
      expect((await resultOf('poses-kitti.txt')).Keyframes).toBe('8');
    });

    it('with names and labels that look like markup, and shows them as text', async () => {
      const panel = await driver.open('LiDAR');
      const markup = '<img src=x onerror=document.title=1>';
      const { sweep, labels } = kitti('<b>Van</b>');
      await panel.drop({ [markup]: 'x' });
      expect(await panel.alert.textContent()).toContain(markup);
      await panel.drop({ [`${markup}.bin`]: sweep, 'labels.txt': labels });
      expect((await panel.result()).Input).toContain(markup);
      expect(await panel.root.locator('.file-name').first().textContent()).toBe(`${markup}.bin`);
      expect(await panel.control('Box to enlarge').textContent()).toContain('<b>Van</b>');
      expect(await driver.page.locator('img, b').count()).toBe(0);
    });
  });

  describe('explains bad files, and keeps working:', () => {
    const strayEdge = { edgeIndex: { data: new Int32Array([0, 99]), shape: [2, 1] } };
    const noTraining = { trainMask: { data: new Uint8Array(40), shape: [40] } };
    const manyClasses = { y: { data: new Int32Array(40).fill(1e6), shape: [40] } };
    const { sweep, labels } = kitti();

    it.each([
      [
        'Video frames',
        [{ 'notes.pdf': 'x' }, /notes.pdf is not a file for this panel. It takes: first frame \(.png/],
        [{ 'a.png': 'x', 'b.png': 'x', 'c.png': 'x' }, /c.png is one file too many/],
        [{ 'a.png': 'no image' }, /Cannot read a.png/],
        [{ 'a.png': square(4, 50) }, /a.png is 50x40, but the flow is 60x40/],
        [{ 'a.flo': 'no flow in here' }, /Cannot read a.flo: the file does not start with 'PIEH'/],
        [{ 'a.flo.gz': 'no gzip' }, /Cannot read a.flo.gz: it is not whole gzip data/],
      ],
      [
        'LiDAR',
        [{ 'big.txt': new Uint8Array(1.5e6) }, /big.txt has 1.5 MB, but the labels may have at most 1 MB/],
        [{ 'a.bin': '' }, /a.bin is empty/],
        [{ 'a.bin': 'seven b' }, /7 bytes are no whole number of rows/],
        [{ 'a.bin': sweep, 'a.txt': labels.slice(0, 12) }, /^line 1 of the labels \(a.txt\) must have/],
        [{ 'a.txt': kitti('DontCare').labels }, /a.txt has 0 boxes/],
      ],
      [
        'Graph learning',
        [{ 'a.safetensors': 'not tensors at all' }, /Cannot read a.safetensors: .*not safetensors/],
        [{ 'a.safetensors': graph(strayEdge) }, /^a.safetensors: edge 0 has a target, .*outside the range/],
        [{ 'a.safetensors': graph(noTraining) }, /no node to train on/],
        [{ 'a.safetensors': graph(manyClasses) }, /1,000,001 classes/],
      ],
      [
        'Lattice',
        [{ 'a.npy': npy([4, 4], plates(16)) }, /must have 3 axes/],
        [{ 'a.tif': 'no pages here' }, /Cannot read a.tif: it is damaged/],
        [inputs('two-channels.ome.tif'), /it has 2 channels/],
        [inputs('group4.tif'), /its compression, CCITT Group 4/],
      ],
      [
        'Trajectory',
        [{ 'a.txt': 'no poses' }, /a.txt: it has no rows of timestamp/],
        [{ 'a.txt': trajectory(2) }, /it takes 3 keyframes .* a.txt give 2/],
      ],
    ])('%s', async (title, ...cases) => {
      const panel = await driver.open(title);
      const tensors = title === 'Video frames' ? 3 : 0;
      const before = await panel.facts();
      for (const [files, message] of cases) {
        await panel.drop(files);
        await expect.poll(() => panel.alert.textContent(), { timeout: 30_000 }).toMatch(message);
      }
      await panel.press('Run again');
      expect(await panel.result(tensors)).toEqual(before);
    });
  });
}
