import { readFileSync } from 'node:fs';
import { operate } from '@ops/core/kernel';
import { roiawarePool3d } from '@ops/roiaware-pool3d';
import { Random, run } from '@ops/testing';
import { expectReference, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';

/** Maps pairs of floats through an expression of `pair` that may use one of the package's WGSL files. */
async function evaluate(device, file, expression, pairs) {
  const main = `
    var<storage, read> pairs: array<vec2f>;
    var<storage, read_write> out: array<vec2f>;
    @compute @workgroup_size(64)
    fn main(@builtin(global_invocation_id) id: vec3u) { let pair = pairs[id.x]; out[id.x] = ${expression}; }`;
  const source = [readFileSync(new URL(`../src/geometry/${file}`, import.meta.url), 'utf8'), main];
  const kernel = { name: file, source, params: {}, buffers: { pairs: 'read', out: 'write' } };
  const operator = (inputs) =>
    operate({ name: 'evaluate', inputs: ['pairs'], options: [] }, inputs, {}, (call) => {
      const out = call.empty(call.inputs.float('pairs', ['N', 2]).shape, 'float32');
      call.dispatch(kernel, { workgroups: pairs.length / 64, buffers: { ...inputs, out }, params: {} });
      return out;
    });
  const { out } = await run(device, operator, {
    pairs: { data: new Float32Array(pairs.flat()), shape: [pairs.length, 2] },
  });
  return (i) => [out.data[2 * i], out.data[2 * i + 1]];
}

const random = new Random(1);
const draw = (make) => Array.from({ length: 4096 }, (_, i) => Math.fround(make(i)));

describe('on WebGPU', () => {
  const device = useDevice({ limits: 'default' });
  it('rounds sine and cosine correctly, for any angle', async () => {
    const angles = [
      draw(() => random.next(-7, 7)),
      draw((i) => (i * Math.PI) / 4),
      draw(() => -(2 ** random.next(-30, 127))),
    ].flat();
    const resultAt = await evaluate(
      device(),
      'sin-cos.wgsl',
      'sinCos(pair.x)',
      angles.map((angle) => [angle, 0]),
    );
    const isWrong = (angle, i) =>
      resultAt(i)[0] !== Math.fround(Math.sin(angle)) || resultAt(i)[1] !== Math.fround(Math.cos(angle));
    expect(angles.filter(isWrong)).toEqual([]);
  });

  it('rounds quotients correctly', async () => {
    const divisors = draw(() => 2 ** random.next(-40, 40));
    const pairs = divisors.flatMap((b, i) => [
      [Math.fround(2 ** random.next(-40, 40)), b],
      [Math.fround((i + 1) * b), b],
    ]);
    const resultAt = await evaluate(device(), 'divide.wgsl', 'vec2f(exactQuotient(pair.x, pair.y))', pairs);
    expect(pairs.filter(([a, b], i) => resultAt(i)[0] !== Math.fround(a / b))).toEqual([]);
  });

  it.each(['mmcv', 'openpcdet'])(
    'agrees with the CPU about points on rotated voxel faces, for %s',
    async (convention) => {
      const [cx, cy, cz, dx, dy, dz, yaw] = [31.7, -8.3, -1.1, 3.9, 1.7, 1.3, -3.52];
      const points = Array.from({ length: 4096 }, () => {
        const [u, v, w] = [dx, dy, dz].map((side) => (Math.floor(random.next(0, 8)) / 7 - 0.5) * side);
        return [
          cx + u * Math.cos(yaw) - v * Math.sin(yaw),
          cy + u * Math.sin(yaw) + v * Math.cos(yaw),
          cz + w + (convention === 'mmcv' ? dz / 2 : 0),
        ];
      });
      const inputs = {
        rois: { data: new Float32Array([cx, cy, cz, dx, dy, dz, yaw]), shape: [1, 7] },
        points: { data: new Float32Array(points.flat()), shape: [4096, 3] },
        features: random.uniform([4096, 1]),
      };
      const { counts } = await expectReference(
        device(),
        roiawarePool3d,
        inputs,
        { convention, outSize: 7 },
        0,
      );
      expect(counts.data.filter(Boolean).length).toBeGreaterThan(100);
    },
  );
});
