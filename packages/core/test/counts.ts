/** Counts the calls of a method from now on. */
export function count(object, method) {
  const counter = { calls: 0 };
  const original = object[method].bind(object);
  object[method] = (...args) => {
    counter.calls++;
    return original(...args);
  };
  return counter;
}

export function submitsOf({ gpuDevice }) {
  const { queue } = gpuDevice;
  Object.defineProperty(gpuDevice, 'queue', { value: queue, configurable: true });
  return count(queue, 'submit');
}
