// What the core checks in a kernel and its launch, and what it adds to the WGSL.
import { createDevice } from '@ops/core';
import { operate, workgroupReduceSource } from '@ops/core/kernel';
import { expectFailure, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { floats, ints, read } from './operators.js';

const device = useDevice();

const UNNUMBERED = `
  struct Params { count: u32, scale: f32, shift: f32 }
  var<uniform> params: Params;
  var<storage, read> x: array<f32>;
  var<storage, read> y: array<f32>;
  var<storage, read_write> out: array<f32>;
  @compute @workgroup_size(64)
  fn main(@builtin(local_invocation_index) i: u32) {
    if (i < params.count) { out[i] = params.scale * x[i] - y[i] + params.shift; }
  }`;
const NUMBERED = UNNUMBERED.split('var<').reduce(
  (code, rest, i) => `${code}@group(0) @binding(${i - 1}) var<${rest}`,
);
const PARAMS = { count: 'u32', scale: 'f32', shift: 'f32' };
const BUFFERS = { x: 'read', y: 'read', out: 'write' };

/** Runs 10 x - y + 0.5, with some of its record or launch changed. */
function run(source, record = {}, change = (launch) => launch, on = device()) {
  const kernel = { name: 'axpy', source: [source].flat(), params: PARAMS, buffers: BUFFERS, ...record };
  const inputs = { x: floats(on, 1, 2), y: floats(on, 3, 4) };
  return read(
    operate({ name: 'mine', inputs: ['x', 'y'], options: [] }, inputs, {}, (call) => {
      const buffers = { x: call.inputs.float('x', [2]), y: inputs.y, out: call.empty([2], 'float32') };
      call.dispatch(kernel, change({ workgroups: 1, buffers, params: { count: 2, scale: 10, shift: 0.5 } }));
      return buffers.out;
    }),
  );
}
const RIGHT = [7.5, 16.5];
const withParams = (params) => (launch) => ({ ...launch, params: { ...launch.params, ...params } });

describe.each([
  ['numbers its own bindings', NUMBERED],
  ['leaves the numbers to the core', UNNUMBERED],
])('a kernel that %s', (_, source) => {
  it('runs', async () => expect(await run(source)).toEqual(RIGHT));

  it.each([
    [
      'swapped params',
      { params: { count: 'u32', shift: 'f32', scale: 'f32' } },
      /scale is word 1 .* but word 2/,
    ],
    ['a wrong type', { params: { ...PARAMS, scale: 'u32' } }, /scale is 'u32' in params, but f32/],
    ['a forgotten last param', { params: { count: 'u32', scale: 'f32' } }, /shift, which is missing/],
    ['a forgotten middle param', { params: { count: 'u32', shift: 'f32' } }, /scale, which is missing/],
    ['a result that is only read', { buffers: { ...BUFFERS, out: 'read' } }, /out is 'read' in buffers/],
  ])('is refused for %s', (_, record, message) =>
    expectFailure(() => run(source, record), 'option', new RegExp(`^mine: kernel axpy: .*${message.source}`)),
  );

  it('is refused a launch without a param', () =>
    expectFailure(
      () => run(source, {}, withParams({ shift: undefined })),
      'option',
      /axpy: .*shift.* missing/,
    ));
});

describe('a kernel that numbers its own bindings', () => {
  it('is refused for swapped buffers', () =>
    expectFailure(
      () => run(NUMBERED, { buffers: { y: 'read', x: 'read', out: 'write' } }),
      'option',
      /^mine: kernel axpy: the buffer x is at binding 1 in the WGSL, but at 2 in buffers/,
    ));

  it('may disagree with its record where that changes nothing', async () => {
    const source = NUMBERED.replace(/\bx\b/g, 'input')
      .replaceAll('scale', 'factor')
      .replace('shift: f32', 'shift: f32, unread: vec2f');
    const params = { count: 'i32', scale: 'f32', shift: 'f32', spare: 'u32' };
    expect(await run(source, { params })).toEqual(RIGHT);
  });

  it('may have members that only a function it never calls reads', async () => {
    const source = NUMBERED.replace('shift: f32', 'shift: f32, y: f32, bias: f32');
    expect(await run([source, 'fn unused() -> f32 { return params.bias; }'])).toEqual(RIGHT);
    const called = [
      source.replace('params.shift', 'outer()'),
      'fn outer() -> f32 { return inner(); } fn inner() -> f32 { return params.y; }',
    ];
    await expectFailure(() => run(called), 'option', /has y, which is missing/);
  });

  it('keeps an alias whose type has a name that is shadowed', async () => {
    const helper = 'const N = 1; alias Row = array<f32, N>; fn half(N: u32) -> f32 { return Row(0.5)[0]; }';
    expect(await run([NUMBERED.replace('params.shift', 'half(2)'), helper])).toEqual(RIGHT);
  });

  it('is not misled by comments', async () => {
    const comments = `// @group(0) @binding(2) var<storage, read> x: f32;
      /* outer /* inner */ // struct Params { shift: u32 } */`;
    expect(await run([comments, NUMBERED])).toEqual(RIGHT);
  });
});

describe('a kernel that leaves the numbers to the core', () => {
  it('binds by name, in any order', async () =>
    expect(await run(UNNUMBERED, { buffers: { out: 'write', y: 'read', x: 'read' } })).toEqual(RIGHT));

  it.each([
    [{ buffers: { x: 'read', out: 'write' } }, /buffer y, which is missing from buffers/],
    [{ buffers: { ...BUFFERS, z: 'read' } }, /buffers has z, which the WGSL does not declare/],
    [{ params: { ...PARAMS, spare: 'u32' } }, /params has spare/],
    [{ params: { ...PARAMS, count: 'i32' } }, /count is 'i32' in params, but u32/],
  ])('must agree with its record in all (%#)', (record, message) =>
    expectFailure(() => run(UNNUMBERED, record), 'option', message),
  );

  it('is refused a value or a tensor of the wrong type, and a forgotten buffer', async () => {
    const withBuffers = (change) => (launch) => ({ ...launch, buffers: change(launch.buffers) });
    const launched = (change) => () => run(UNNUMBERED, {}, change);
    for (const count of [1.5, -1])
      await expectFailure(launched(withParams({ count })), 'option', /count must be of type u32, but is -?1/);
    const integers = withBuffers((buffers) => ({ ...buffers, y: ints(device(), 3, 4) }));
    await expectFailure(launched(integers), 'dtype', /buffer y holds float32, but its tensor is int32/);
    await expectFailure(launched(withBuffers(({ x, out }) => ({ x, out }))), 'option', /buffer y is missing/);
  });

  it('is refused a struct whose layout the core cannot check', () =>
    expectFailure(
      () => run(UNNUMBERED.replace('shift: f32', '@size(4) shift: f32')),
      'option',
      /scalars or vectors/,
    ));

  it('takes the components of a vector as params, after its padding', async () => {
    const source = UNNUMBERED.replace('scale: f32, shift: f32', 'line: vec2f')
      .replace('params.scale', 'params.line.x')
      .replace('params.shift', 'params.line.y');
    await expectFailure(() => run(source), 'option', /line, which is missing/);
    const params = { count: 'u32', padding: 'u32', scale: 'f32', shift: 'f32' };
    expect(await run(source, { params }, withParams({ padding: 0 }))).toEqual(RIGHT);
  });
});

it('gives a shader its constants', async () => {
  const source = UNNUMBERED.replace('params.shift;', 'HALF * f32(TWO) + MINUS + HALF;');
  expect(await run(source, { constants: { TWO: 2, HALF: 0.5, MINUS: -1 } })).toEqual(RIGHT);
});

it('writes aliases out, unless a variable has the name of one', async () => {
  using other = await createDevice();
  const { gpuDevice } = other;
  const [codes, create] = [[], gpuDevice.createShaderModule.bind(gpuDevice)];
  gpuDevice.createShaderModule = (descriptor) => codes.push(descriptor.code) && create(descriptor);
  const aliases = 'alias Row = array<Value>; alias Value = Scalar; alias i = u32;';
  const source = [UNNUMBERED.replaceAll('array<f32>', 'Row'), aliases];
  expect(await run(source, { constants: { Scalar: 'f32' } }, undefined, other)).toEqual(RIGHT);
  expect(codes[0].match(/alias \w+|Row|Value|Scalar/g)).toEqual(['alias i']);
});

it('says which piece did not compile, and on which line', () =>
  expectFailure(
    () => run([UNNUMBERED, '// A helper.\nfn helper() -> f32 {\n  return missing;\n}']),
    'device',
    /^mine: kernel axpy did not compile: source\[1\], line 3, `return missing;`: .*missing/,
  ));

it('refuses a workgroup that the device cannot run, as in compatibility mode', async () => {
  using owner = await createDevice({ limits: 'default' });
  const { gpuDevice } = owner;
  const limits = { maxComputeInvocationsPerWorkgroup: 128 };
  for (const name in gpuDevice.limits) limits[name] ??= gpuDevice.limits[name];
  Object.defineProperty(gpuDevice, 'limits', { value: limits });
  using narrow = await createDevice({ gpuDevice });
  const wide = [UNNUMBERED.replace('(64)', '(SIDE * ROWS, 2)'), 'const ROWS = 128u / SIDE;'];
  await expectFailure(
    () => run(wide, { constants: { SIDE: 16 } }, undefined, narrow),
    'unavailable',
    /^mine: kernel axpy: .*maxComputeInvocationsPerWorkgroup of 256, but the device has 128.*compatibility/,
  );
  expect([await run(UNNUMBERED, {}, undefined, narrow), await read(narrow.zeros([2]))]).toEqual([
    RIGHT,
    [0, 0],
  ]);
});

it.each([5, 16, 100, 256])('reduces across a workgroup of %i threads', async (threads) => {
  const source = [
    UNNUMBERED.replace('(64)', '(THREADS)').replace(
      /if \(i < .*/,
      `let sums = vec2f(total(i, f32(i)), total(i, 1)) + f32(highest(i, vec2u(i, 7)).x);
      if (i + 2 >= THREADS) { out[i % 2] = sums[i % 2] + x[0] * y[0]; }`,
    ),
    workgroupReduceSource('total', { threads }),
    workgroupReduceSource('highest', { type: 'vec2u', combine: 'max(a, b)', threads: 'THREADS' }),
  ];
  const expected = [(threads * (threads - 1)) / 2, threads].map((sum) => sum + threads - 1 + 3);
  expect(await run(source, { constants: { THREADS: threads } })).toEqual(expected);
});
