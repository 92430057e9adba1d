import type { AsyncCall } from '@ops/core/kernel';
import { CASES } from '../method.js';
import { type ConjugateGradients, LOG_ROWS } from './conjugate-gradients.js';

/**
 * Few cells converge sooner, so skip reading the residual until then. A huge cell starts with a shorter batch, whose
 * iterations times nodes come to FIRST_BATCH_NODES.
 */
const [FIRST_BATCH, FIRST_BATCH_NODES] = [10, 2 ** 25];
/** After the first batch, a progress report waits about this long at most. */
const MAX_BATCH_MS = 200;

/** An abort need not wait for the GPU, whose buffers may be freed while it works. */
function unlessAborted<Value>(pending: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  if (!signal) return pending;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    pending.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/**
 * Records iterations in batches, and reads their log after each. The last batch's rate of convergence predicts how many
 * are still needed. The GPU stops each load case itself, so the result does not depend on the batches.
 */
export async function* iterateInBatches(
  call: AsyncCall,
  solver: ConjugateGradients,
  maxIterations: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<number> {
  const residuals: number[] = [];
  let batch = Math.min(FIRST_BATCH, Math.ceil(FIRST_BATCH_NODES / solver.chi.shape[0]));
  for (let recorded = 0; ; ) {
    const startMs = performance.now();
    batch = Math.min(batch, maxIterations - recorded);
    for (const end = recorded + batch; recorded < end; recorded++) solver.iterate();
    const log = await unlessAborted(call.read(solver.log), signal);
    const affordable = (batch * MAX_BATCH_MS) / (performance.now() - startMs);

    while (residuals.length <= recorded) {
      const row = 2 * CASES * (residuals.length % LOG_ROWS);
      const column = (offset: number): number =>
        Math.max(...Array.from({ length: CASES }, (_, l) => log[row + 2 * l + offset]));
      const [residual, running] = [column(0), column(1)];
      residuals.push(residual);
      yield residual;
      if (running === 0 || residuals.length > maxIterations) return;
    }
    const rate = Math.log(residuals[recorded - batch] / residuals[recorded]) / batch;
    const needed = rate > 0 ? Math.log(residuals[recorded] / solver.tolerance) / rate : Infinity;
    batch = Math.max(1, Math.ceil(Math.min(needed, affordable, 2 * recorded, LOG_ROWS)));
  }
}
