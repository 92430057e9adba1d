import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { adaptiveWarp, fromPixels, interpolateFrame, projectFlow, readFlo, warp } from '@ops/interp-warp';
import { dataPath, hasData } from '@ops/testing';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { onEachBackend } from './devices.js';

// In dB, computed in float64: for RubberWhale, then for Venus.
const PSNR = {
  'unwarped, inside': [27.303, 20.023],
  'rebuilt, inside': [39.244, 28.61],
  'rebuilt, dain': [27.788, 23.914],
  'rebuilt, zeros': [28.339, 24.152],
  'rebuilt, border': [36.418, 28.07],
  'middle, mean of the two': [36.887, 25.071],
  middle: [41.669, 33.331],
  'middle, unfilled': [41.663, 33.451],
  'middle, centre filter': [41.539, 33.211],
  'middle, weighted': [41.674, 33.619],
};

async function measure(device, scene, floFile) {
  const file = (name) => readFileSync(dataPath('interp-warp', scene, name));
  const [frame0, frame1, middle] = ['10', '11', '10i11'].map((name) =>
    fromPixels(device, PNG.sync.read(file(`frame${name}.png`))),
  );
  const { data: motion, shape } = readFlo(
    floFile.endsWith('.gz') ? gunzipSync(file(floFile)) : file(floFile),
  );
  const [, , height, width] = shape;
  const pixels = height * width;
  const planes = (count, value) =>
    device.tensor(
      new Float32Array(count * pixels).map((_, i) => value(i)),
      [1, count, height, width],
    );
  const flow = planes(2, (i) => motion[i]);
  const known = planes(2, (i) => (Math.abs(motion[i]) <= 1e9 ? motion[i] : 0));
  const inside = (pixel) => {
    const [x, y] = [(pixel % width) + motion[pixel], Math.floor(pixel / width) + motion[pixels + pixel]].map(
      Math.fround,
    );
    return x >= 0 && x <= width - 1 && y >= 0 && y <= height - 1;
  };

  /** Of the mean of `frames` against `truth`. */
  const psnr = async (truth, frames, counts = (_) => true) => {
    const [expected, ...parts] = await Promise.all([truth, ...frames].map((frame) => frame.read()));
    const error = (value, i) => (parts.reduce((sum, part) => sum + part[i], 0) / parts.length - value) ** 2;
    const errors = Float64Array.from(expected, error).filter((_, i) => counts(i % pixels));
    return -10 * Math.log10(errors.reduce((a, b) => a + b) / errors.length);
  };
  const halves = async (fillHoles, carry) => {
    const to0 = await projectFlow({ flow: planes(2, (i) => motion[i] / 2) }, { fillHoles }).read();
    return [
      carry({ image: frame0, flow: planes(2, (i) => to0[i]) }),
      carry({ image: frame1, flow: planes(2, (i) => -to0[i]) }),
    ];
  };
  const filter = planes(16, (i) => Number([5, 6, 9, 10].includes(Math.floor(i / pixels))));
  const [first, rebuilt] = await Promise.all([
    frame0.read(),
    warp({ image: frame1, flow }, { boundary: 'border' }).read(),
  ]);
  const mismatch = (i) =>
    [0, 1, 2].reduce((sum, c) => sum + Math.abs(rebuilt[c * pixels + i] - first[c * pixels + i]), 0) / 3;
  const depth0 = planes(1, (i) => 1 / (1 + 255 * mismatch(i)) ** 2);

  return Promise.all([
    psnr(frame0, [frame1], inside),
    psnr(frame0, [warp({ image: frame1, flow })], inside),
    ...['dain', 'zeros', 'border'].map((boundary) =>
      psnr(frame0, [warp({ image: frame1, flow: known }, { boundary })]),
    ),
    psnr(middle, [frame0, frame1]),
    psnr(middle, [interpolateFrame({ frame0, frame1, flow })]),
    psnr(middle, await halves(false, (inputs) => warp(inputs, { boundary: 'border' }))),
    psnr(middle, await halves(true, (inputs) => adaptiveWarp({ ...inputs, filter }))),
    psnr(middle, [interpolateFrame({ frame0, frame1, flow, depth0 })]),
  ]);
}

describe.skipIf(!hasData)('on Middlebury frames', () => {
  onEachBackend((device) => {
    it.each([
      ['rubberwhale', 'flow10.flo', 0],
      ['venus', 'flow10.flo.gz', 1],
    ])('reproduces the PSNR figures of %s to 0.01 dB', async (scene, floFile, column) => {
      const measured = await measure(device(), scene, floFile);
      const table = Object.entries(PSNR).map(([name, expected], row) => ({
        name,
        expected: expected[column],
        measured: measured[row],
      }));
      expect(table.filter(({ expected, measured }) => !(Math.abs(measured - expected) <= 0.01))).toEqual([]);
    });
  });
});
