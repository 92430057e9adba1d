import type { Device } from '../api.js';
import { DeviceImpl } from '../device.js';
import { OpsError, show } from '../errors.js';
import type { Call, CallImpl } from './call.js';
import { operate, type Signature } from './operate.js';

export function checkDevice(who: string, device: Device): asserts device is DeviceImpl {
  if (device instanceof DeviceImpl) return;
  throw new OpsError('option', `${who}: device must be a device, but is ${show(device)}`);
}

/** `operate` for a function that makes tensors from host data, and so is given a device in place of inputs. */
export function operateOn<Result>(
  signature: Omit<Signature, 'inputs'>,
  device: Device,
  options: unknown,
  body: (call: Call) => Result,
): Result {
  checkDevice(signature.name, device);
  return operate(
    { name: signature.name, inputs: [], options: signature.options },
    {},
    options,
    (call: Call) => {
      (call as CallImpl<unknown>).inputs.device = device;
      return body(call);
    },
  );
}
