// Dawn aborts the whole process if a worker thread ends while one of its promises is unsettled. It settles them only
// when it polls, which it schedules through the global setImmediate. So a worker keeps track of the polls that are
// due, and runs them to the end as it exits. worker.terminate() runs no code in the worker: see docs/limits.md.
// This can go when Dawn's binding lets a pending promise be collected.

/** The parts of Node that this file uses. The core is compiled without Node's types. */
interface NodeGlobals {
  setImmediate(callback: () => void, ...args: unknown[]): unknown;
  process: {
    on(event: 'exit', listener: () => void): void;
  };
}

/** Dawn's poll is an unnamed native function. Unlike a promise's `resolve`, which is one too, it has a prototype. */
function isPoll(callback: unknown): boolean {
  return (
    typeof callback === 'function' &&
    callback.name === '' &&
    'prototype' in callback &&
    String(callback) === 'function () { [native code] }'
  );
}

/** Call this once in a worker thread, before Dawn starts. */
export function settleOnWorkerExit(): void {
  const node = globalThis as unknown as NodeGlobals;
  const due = new Set<() => void>();
  const run = (poll: () => void): void => {
    if (due.delete(poll)) poll();
  };
  node.setImmediate = new Proxy(node.setImmediate, {
    apply(schedule, self, args: [() => void]): unknown {
      const [callback] = args;
      if (!isPoll(callback)) return Reflect.apply(schedule, self, args);
      due.add(callback);
      return schedule(() => run(callback));
    },
  });
  // A poll that leaves work pending schedules another, which the iteration then reaches.
  node.process.on('exit', () => due.forEach(run));
}
