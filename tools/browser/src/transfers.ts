// Runs inside a page or a worker.

/** What `action` returns, and each call in it by which data could pass between the host and the GPU. */
export async function watchTransfers<Result>(
  action: () => Result,
): Promise<{ result: Awaited<Result>; transfers: string[] }> {
  const isData = (buffer: GPUBuffer): boolean => !(buffer.usage & GPUBufferUsage.UNIFORM);
  const routes: [object, string, ((first: GPUBuffer) => boolean)?][] = [
    [GPUQueue.prototype, 'writeBuffer', isData],
    [GPUQueue.prototype, 'writeTexture'],
    [GPUBuffer.prototype, 'getMappedRange'],
    [OffscreenCanvasRenderingContext2D.prototype, 'getImageData'],
    [OffscreenCanvasRenderingContext2D.prototype, 'putImageData'],
    [VideoFrame.prototype, 'copyTo'],
  ];
  const transfers: string[] = [];
  const undoes = routes.map(([prototype, name, counts]) => {
    const original = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: object, ...args: [GPUBuffer]) {
      if (counts?.(args[0]) ?? true) transfers.push(name);
      return original.apply(this, args);
    });
    return () => Reflect.set(prototype, name, original);
  });
  try {
    return { result: await action(), transfers };
  } finally {
    for (const undo of undoes) undo();
  }
}
