/** What `#dawn` resolves to outside Node, so that the `webgpu` package never reaches a browser bundle. */
export async function requestAdapter(): Promise<GPUAdapter | null> {
  return null;
}
