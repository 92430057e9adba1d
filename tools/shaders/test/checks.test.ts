// The checks must find the faults that they are there for, in whichever versions of naga and Dawn are installed.
import { expect, it } from 'vitest';
import { dawnProblems } from '../src/dawn.js';
import { nagaProblems } from '../src/naga.js';

const shaderWith = (body, declarations = '') => `
  struct Body { at: vec3f, parts: array<f32, 3> }
  @group(0) @binding(0) var<storage, read_write> out: array<vec4f>;
  var<workgroup> tile: array<vec4f, 4>;
  ${declarations}
  @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
    var v = vec4f(); var m = mat3x3f(); var body = Body(); var rows = array<vec2f, 3>();
    ${body}
    out[i] = v;
  }`;

it.each([
  ['v[i] = 1;', 'v'],
  ['m[i] = vec3f(1);', 'm'],
  ['m[0][i] += 1;', 'm'],
  ['rows[i][i] = 1;', 'rows'],
  ['tile[0][i] = 1;', 'tile'],
  ['body.at[i] = 1;', 'body'],
  ['put(&v, i);', 'to', 'fn put(to: ptr<function, vec4f>, at: u32) { (*to)[at] = 1; }'],
])('finds the store that FXC refuses in %s', (body, name, declarations) => {
  expect(nagaProblems(shaderWith(body, declarations))).toEqual([
    expect.stringContaining(`component of ${name} `),
  ]);
});

it('lets other stores pass', () => {
  const body =
    'v[2] = m[i][i]; m[1].x = 1; rows[u32(v[i])].y = 1; tile[i] = v; body.parts[i] = 1; out[0][i] = 1;';
  expect(nagaProblems(shaderWith(body))).toEqual([]);
});

it('finds the helper that an alias makes naga define twice', () => {
  expect(nagaProblems(shaderWith('v += Floats();', 'alias Floats = vec4f;'))).toEqual([
    'The HLSL defines float4 ZeroValuefloat4() twice.',
  ]);
});

it('reports what naga alone refuses', async () => {
  const code = shaderWith('v.x = first();', 'fn first() -> f32 { loop { if out[0].x > 0 { return 1; } } }');
  expect(nagaProblems(code)).toEqual([expect.stringMatching(/^naga: /)]);
  expect(await dawnProblems({ code, workgroupBytes: 16_384 })).toEqual([]);
});

it("reports what Dawn refuses, and workgroup memory beyond the device's", async () => {
  const code = shaderWith('wide[i] = 1;', 'var<workgroup> wide: array<f32, 5000>;');
  expect(await dawnProblems({ code, workgroupBytes: 32_768 })).toEqual([]);
  expect(await dawnProblems({ code, workgroupBytes: 16_384 })).toEqual([
    expect.stringMatching(/20000 bytes/),
  ]);
  const diverges = shaderWith('if i == 0 { workgroupBarrier(); }');
  expect(await dawnProblems({ code: diverges, workgroupBytes: 16_384 })).toEqual([
    expect.stringMatching(/uniform/),
  ]);
});
