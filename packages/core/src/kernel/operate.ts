import { OpsError } from '../errors.js';
import { type AsyncCall, type Call, CallImpl } from './call.js';

/** An operator's name, and the names it accepts. Any other input or option is an error. */
export interface Signature {
  readonly name: string;
  readonly inputs: readonly string[];
  readonly options: readonly string[];
}

/** A CPU reference makes its working arrays itself, and the engine refuses one with a bare RangeError. */
function explained({ name }: Signature, cause: unknown): unknown {
  if (!(cause instanceof RangeError && /allocation failed|array length/.test(cause.message))) return cause;
  return new OpsError('out-of-memory', `${name}: could not allocate a working array (${cause.message})`, {
    cause,
  });
}

/**
 * Runs the body of an operator. The tensors and plans that it returns, also inside arrays and plain objects,
 * go to the caller; whatever else it made is freed, also when it throws.
 */
export function operate<Inputs, Result>(
  signature: Signature,
  inputs: Inputs,
  options: unknown,
  body: (call: Call<Inputs>) => Result,
): Result {
  const call = new CallImpl(signature, inputs, options, false);
  let result: Result | undefined;
  try {
    result = body(call);
    return result;
  } catch (error) {
    throw explained(signature, error);
  } finally {
    call.end(result);
  }
}

/**
 * The same for an operator that reads results back. Check every input before the first `await`: from its check
 * on, an input is held until the call settles. The results belong to no scope.
 */
export async function operateAsync<Inputs, Result>(
  signature: Signature,
  inputs: Inputs,
  options: unknown,
  body: (call: AsyncCall<Inputs>) => Promise<Result>,
): Promise<Result> {
  const call = new CallImpl(signature, inputs, options, true);
  let result: Result | undefined;
  try {
    const pending = body(call);
    call.submit();
    const settled = await pending;
    call.checkAlive();
    result = settled;
    return result;
  } catch (error) {
    // Inside `device.prepare` a call runs up to its first wait. What follows finds its tensors gone, through no fault.
    if (call.abandoned && (error as OpsError)?.code === 'disposed') return new Promise(() => undefined);
    throw explained(signature, error);
  } finally {
    call.end(result);
  }
}
