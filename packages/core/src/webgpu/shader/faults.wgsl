@group(0) @binding(FAULTS_BINDING) var<storage, read_write> faultSlot: array<atomic<u32>>;

// `kind` is a position in the launch's `faults`. The lowest position wins, whatever the order of arrival.
fn reportFault(kind: u32, position: u32) {
  atomicMax(&faultSlot[kind], ~position);
}
