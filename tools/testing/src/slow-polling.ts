// While it waits for the GPU, `webgpu` 0.6.2 polls through setImmediate, which keeps a core busy. A software adapter
// needs that core, so the tests poll once a millisecond. This can go when Dawn's binding waits on an event.
Object.assign(globalThis, { setImmediate: (poll: () => void) => setTimeout(poll, 1) });
