import { exclusiveScan, groupByKey, operate, segmentedSum, stableSort, sumRows } from '@ops/core/kernel';

/** Calls primitives from inside an operator, as they must be. */
const within = (keys, body) =>
  operate({ name: 'primitive', inputs: ['keys'], options: [] }, { keys }, {}, (call) => {
    call.inputs.int('keys', keys.shape);
    return body(call);
  });

const count = [100, 10_000, 3_000_000];

export const sweeps = {
  'scans and sorts': {
    choices: { count, keyCount: [2, 256, 70_000] },
    call(device, { count, keyCount }) {
      const keys = device.zeros([count], 'int32');
      within(keys, (call) => exclusiveScan(call, keys));
      within(keys, (call) => groupByKey(call, keys, keyCount));
      for (const values of [undefined, keys])
        within(keys, (call) => stableSort(call, keys, keyCount, values));
    },
  },
  sums: {
    choices: { count: [8, 40, 200, 600, 10_000], width: [1, 2, 4], ordered: [false, true] },
    call(device, { count, width, ordered }) {
      const [keys, values] = [device.zeros([count], 'int32'), device.zeros([count, width])];
      within(keys, (call) => {
        sumRows(call, values, call.empty([width], 'float32'));
        return segmentedSum(call, { keys, values, order: ordered ? keys : undefined }, 5);
      });
    },
  },
};
