export type Size = [x: number, y: number, z: number];

/** 1 for a solid voxel and 0 for any other, with z running fastest as the operators take them. */
export interface Cell {
  size: Size;
  voxels: Int32Array;
  solidCount: number;
}

export function forEachVoxel(size: Size, visit: (x: number, y: number, z: number) => void): void {
  for (let x = 0; x < size[0]; x++) {
    for (let y = 0; y < size[1]; y++) {
      for (let z = 0; z < size[2]; z++) visit(x, y, z);
    }
  }
}

export function cellOf(size: Size, isSolid: (x: number, y: number, z: number) => boolean): Cell {
  const voxels = new Int32Array(size[0] * size[1] * size[2]);
  let index = 0;
  forEachVoxel(size, (x, y, z) => {
    voxels[index++] = Number(isSolid(x, y, z));
  });
  return { size, voxels, solidCount: voxels.reduce((sum, voxel) => sum + voxel, 0) };
}

/** One period of a sheet gyroid, by default about 30% solid. */
export function gyroid(side: number, level = 0.46): Cell {
  return cellOf([side, side, side], (...voxel) => {
    const [x, y, z] = voxel.map((index) => (2 * Math.PI * (index + 0.5)) / side);
    return (
      Math.abs(Math.sin(x) * Math.cos(y) + Math.sin(y) * Math.cos(z) + Math.sin(z) * Math.cos(x)) < level
    );
  });
}
