import { expectFailure, onEachDevice } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { floats, ints, planTake, read, take, takePlanned } from './operators.js';

onEachDevice((device) => {
  const tensorsMadeBy = async (action) => {
    const before = device().memory().tensors;
    await action();
    return device().memory().tensors - before;
  };

  it('keeps what its result holds, however nested, and frees the rest', async () => {
    const made = await tensorsMadeBy(async () => {
      const result = device().scope(() => {
        floats(device(), 0);
        const cyclic = { list: [{ deep: floats(device(), 1) }], self: {} };
        cyclic.self = cyclic;
        return cyclic;
      });
      expect(await read(result.list[0].deep)).toEqual([1]);
    });
    expect(made).toBe(1);
  });

  it('hands results to the enclosing scope, and leaves older tensors alone', async () => {
    const older = floats(device(), 1);
    const made = await tensorsMadeBy(() =>
      device().scope(() => {
        device().scope(() => [floats(device(), 2), older]);
      }),
    );
    expect([made, await read(older)]).toEqual([0, [1]]);
  });

  it('lets keep() take a tensor out of every scope', async () => {
    const kept = [];
    device().scope(() => {
      device().scope(() => kept.push(device().keep(floats(device(), 3))));
    });
    expect(await read(kept[0])).toEqual([3]);
    await expectFailure(() => device().keep([1]), 'option', /tensor or a plan/);
  });

  it('frees what it made when it throws', async () => {
    const failing = () => take({ values: floats(device(), 1), indices: floats(device(), 0) });
    expect(await tensorsMadeBy(() => expectFailure(() => device().scope(failing), 'dtype', /indices/))).toBe(
      0,
    );
  });

  it('refuses an async function', () =>
    expectFailure(() => device().scope(async () => 1), 'option', /synchronous/));

  it('lets a call that waits see its inputs as they were', async () => {
    const made = await tensorsMadeBy(async () => {
      const inputs = { values: floats(device(), 4, 5), indices: ints(device(), 1, 0) };
      const pending = planTake(inputs);
      inputs.values.write([6, 7]);
      inputs.values.write([8], { offset: 1 });
      const plan = await pending;
      expect([await read(plan.taken), await read(inputs.values)]).toEqual([
        [5, 4],
        [6, 8],
      ]);
      for (const resource of [plan, inputs.values, inputs.indices]) resource.dispose();
    });
    expect(made).toBe(0);
  });

  it('does not take the inputs or results of a call that waits', async () => {
    const made = await tensorsMadeBy(async () => {
      const plan = await device().scope(() =>
        planTake({ values: floats(device(), 4, 5), indices: ints(device(), 1, 0) }),
      );
      expect(await device().scope(() => read(takePlanned({ plan, indices: ints(device(), 0) })))).toEqual([
        5,
      ]);
      plan.dispose();
      await expectFailure(() => plan.taken.read(), 'disposed', /disposed/);
      await expectFailure(() => takePlanned({ plan }), 'disposed', /takePlanned: plan is disposed/);
    });
    expect(made).toBe(0);
  });
});
