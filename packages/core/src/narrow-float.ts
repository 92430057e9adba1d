/** A float format that JavaScript has no array for. */
export interface NarrowFloat {
  exponentBits: number;
  mantissaBits: number;
  /** Without infinities, the top exponent holds numbers too, and only all ones is NaN. */
  finite?: boolean;
}

export const HALF: NarrowFloat = { exponentBits: 5, mantissaBits: 10 };

type Codes = Uint8Array | Uint16Array;

export function widen(
  codes: Codes,
  format: NarrowFloat,
  values = new Float32Array(codes.length),
): Float32Array<ArrayBuffer> {
  const { exponentBits, mantissaBits, finite } = format;
  const steps = 1 << mantissaBits;
  const top = (1 << exponentBits) - 1;
  const units = unitsOf(format);
  for (let i = 0; i < codes.length; i++) {
    const exponent = (codes[i] >> mantissaBits) & top;
    const mantissa = codes[i] & (steps - 1);
    const special = exponent === top && (!finite || mantissa === steps - 1);
    const magnitude = special
      ? mantissa
        ? Number.NaN
        : Infinity
      : ((exponent && steps) + mantissa) * units[exponent];
    values[i] = codes[i] >> (exponentBits + mantissaBits) ? -magnitude : magnitude;
  }
  return values;
}

/** Rounds to nearest, ties to even. What is too large becomes an infinity, or NaN where there is none. */
export function narrow<Out extends Codes>(values: Float32Array, format: NarrowFloat, codes: Out): Out {
  const { exponentBits, mantissaBits, finite } = format;
  const signBit = 1 << (exponentBits + mantissaBits);
  const top = (1 << exponentBits) - 1;
  const overflow = finite ? signBit - 1 : top << mantissaBits;
  const units = unitsOf(format);
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  for (let i = 0; i < values.length; i++) {
    const exponent = Math.min(Math.max(((bits[i] >> 23) & 255) - 127 + (top >> 1), 1), top);
    const exact = Math.abs(values[i]) / units[exponent];
    const nearest = Math.round(exact);
    // A significand that rounds up to the next power of two carries into the exponent by itself.
    const code = ((exponent - 1) << mantissaBits) + (nearest - exact === 0.5 ? nearest & ~1 : nearest);
    codes[i] = Number.isNaN(exact) ? signBit - 1 : Math.min(code, overflow) | (bits[i] < 0 ? signBit : 0);
  }
  return codes;
}

/** The value of the last mantissa bit, for each stored exponent. */
function unitsOf({ exponentBits, mantissaBits }: NarrowFloat): Float64Array {
  const bias = (1 << (exponentBits - 1)) - 1;
  return new Float64Array(1 << exponentBits).map(
    (_, exponent) => 2 ** (Math.max(exponent, 1) - bias - mantissaBits),
  );
}
