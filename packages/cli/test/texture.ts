export const [WIDTH, HEIGHT] = [48, 32];

/** A grey texture that has slid `shift` pixels to the right. */
export const texture = (shift, width = WIDTH, height = HEIGHT) =>
  Uint8Array.from({ length: width * height }, (_, pixel) => {
    const [x, y] = [(pixel % width) - shift, Math.floor(pixel / width)];
    return 128 + 50 * Math.sin(x / 2.3 + Math.sin(y / 3)) + 50 * Math.cos(x / 5.1 - y / 2.7);
  });
