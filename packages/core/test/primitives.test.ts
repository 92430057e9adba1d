import {
  checkIndices,
  exclusiveScan,
  groupByKey,
  operate,
  segmentedSum,
  segmentStarts,
  stableSort,
  sumRows,
} from '@ops/core/kernel';
import { assertClose, Random, run } from '@ops/testing';
import { expectFailure, useDevice } from '@ops/testing/suite';
import { describe, it } from 'vitest';

const operator = (body) => (inputs) =>
  operate({ name: 'primitive', inputs: Object.keys(inputs), options: [] }, inputs, {}, (call) => {
    call.inputs.int('keys', inputs.keys.shape);
    return body(call, inputs);
  });

const int32 = (values) => ({ data: Int32Array.from(values), shape: [values.length] });

// No path of these depends on the limits.
describe.each([{ backend: 'cpu' }, { limits: 'default' }])('with %o', (options) => {
  const device = useDevice(options);

  it('finds where segments start among the lowest and the highest keys', async () => {
    const keys = int32([-(2 ** 31), 2 ** 31 - 2, 2 ** 31 - 1]);
    const starts = operator((call, { keys }) => segmentStarts(call, keys, 2, 2 ** 31 - 2));
    assertClose(await run(device(), starts, { keys }), { out: int32([1, 2, 3]) }, 0);
  });

  // Either side of a tile, of the single-workgroup limit, and past the most spans.
  it.each([0, 1, 255, 2047, 2048, 8191, 8192, 100_003, 2_100_000])('scans %i counts', async (count) => {
    const keys = new Random(count).integers([count], 9);
    const sums = new Int32Array(count + 1);
    for (let i = 0; i < count; i++) sums[i + 1] = sums[i] + keys.data[i];
    const scan = operator((call, { keys }) => exclusiveScan(call, keys));
    assertClose(await run(device(), scan, { keys }), { out: int32(sums) }, 0);
  });

  it.each([
    [0, 5],
    [1, 1],
    [2049, 1],
    [2047, 2],
    [5000, 256],
    [5000, 257],
    [30_011, 70_000],
    [4097, 2 ** 31],
  ])('sorts %i keys below %i, stably', async (count, keyCount) => {
    const random = new Random(count);
    const [keys, values] = [random.integers([count], keyCount), random.integers([count], 1000)];
    const order = [...keys.data.keys()].sort((a, b) => keys.data[a] - keys.data[b]);
    const sort = operator((call, { keys, values }) => stableSort(call, keys, keyCount, values));
    const sorted = ({ data }) => int32(order.map((i) => data[i]));
    assertClose(await run(device(), sort, { keys }), { keys: sorted(keys), values: int32(order) }, 0);
    assertClose(
      await run(device(), sort, { keys, values }),
      { keys: sorted(keys), values: sorted(values) },
      0,
    );
  });

  // One pass with few tiles and with many, two passes, and nothing to sort.
  it.each([
    [5000, 25],
    [140_000, 256],
    [5000, 257],
    [0, 3],
    [0, 0],
  ])('groups %i positions under %i keys', async (count, keyCount) => {
    const keys = new Random(count).integers([count], keyCount);
    const order = [...keys.data.keys()].sort((a, b) => keys.data[a] - keys.data[b]);
    const ends = new Int32Array(keyCount);
    for (const key of keys.data) ends[key]++;
    for (let key = 1; key < keyCount; key++) ends[key] += ends[key - 1];
    const group = operator((call, { keys }) => groupByKey(call, keys, keyCount));
    assertClose(await run(device(), group, { keys }), { order: int32(order), ends: int32(ends) }, 0);
  });

  it.each([0, 9000])('sums %i rows into a head and a tail', async (rows) => {
    const values = new Random(rows).uniform([rows, 2, 3]);
    const sums = new Float64Array(6);
    for (let at = 0; at < 6 * rows; at++) sums[at % 6] += values.data[at];
    const sum = operator((call, { values }) => {
      const [head, tail] = [call.empty([4], 'float32'), call.empty([2], 'float32')];
      sumRows(call, values, head, tail);
      return { head, tail };
    });
    const expected = {
      head: { data: sums.slice(0, 4), shape: [4] },
      tail: { data: sums.slice(4), shape: [2] },
    };
    assertClose(await run(device(), sum, { keys: int32([]), values }), expected, 1e-6);
  });

  it('finds where segments start', async () => {
    const starts = operator((call, { keys }) => segmentStarts(call, keys, 5, 2));
    assertClose(
      await run(device(), starts, { keys: int32([0, 2, 2, 4, 5, 5, 9]) }),
      { out: int32([1, 3, 3, 4, 6, 6]) },
      0,
    );
  });

  it.each([
    [0, 3, 1],
    [1, 1, 1],
    [32, 5, 3],
    [33, 40, 4],
    [1025, 1, 8],
    [20_001, 7, 5],
    [5000, 3000, 2],
  ])('sums %i rows into %i segments of width %i', async (rows, segments, width) => {
    const random = new Random(rows);
    const values = random.uniform([rows, width]);
    // One key more than there are segments, which must be ignored.
    const keys = int32(random.integers([rows], segments + 1).data.sort());
    const sum = operator((call, inputs) => segmentedSum(call, inputs, segments));
    for (const order of [undefined, random.integers([rows], rows)]) {
      const data = new Float64Array(segments * width);
      keys.data.forEach((key, term) => {
        for (let c = 0; c < width && key < segments; c++)
          data[key * width + c] += values.data[(order?.data[term] ?? term) * width + c];
      });
      assertClose(
        await run(device(), sum, { values, keys, ...(order && { order }) }),
        { out: { data, shape: [segments, width] } },
        1e-6,
      );
    }
  });

  it('finds the first index out of range', async () => {
    const keys = { data: new Int32Array(3000).fill(-1), shape: [1000, 3] };
    const check = operator(
      (call, { keys }) => checkIndices(call, 'keys', keys, -1, 4) ?? call.zeros([1], 'int32'),
    );
    await run(device(), check, { keys });
    keys.data[2999] = -2;
    keys.data[1501] = 5;
    await expectFailure(
      () => run(device(), check, { keys }),
      'index',
      /keys\[500, 1\] \(element 1501\).*-1 to 4/,
    );
  });
});
