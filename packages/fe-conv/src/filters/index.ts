import type { Device, FloatType, Tensor } from '@ops/core';
import { operateOn } from '@ops/core/kernel';
import { type Triple, tapOf } from '../grid.js';
import { CHANNELS, faceLoads, type StencilLayout, voxelStencils } from './element.js';
import {
  checkMaterial,
  checkVoxelSize,
  type ElementOptions,
  type Lame,
  lameOf,
  MATERIAL_OPTIONS,
} from './material.js';
import { loadTable, STENCIL, stiffnessTable, TYPES } from './tables.js';

export interface FilterOptions<D extends FloatType = 'float32'> extends ElementOptions {
  /** Default: `'float32'`. */
  dtype?: D;
}

const OPTIONS = [...MATERIAL_OPTIONS, 'voxelSize', 'dtype'];
const LAYOUT: StencilLayout = { length: STENCIL, blockAt: tapOf, rowStride: 81, columnStride: 27 };

function filters<D extends FloatType>(
  name: string,
  device: Device,
  options: FilterOptions<D>,
  tableOf: (material: Lame, edges: Triple) => Float64Array,
  shape: readonly number[],
): Tensor<D> {
  return operateOn({ name, options: OPTIONS }, device, options, (call) => {
    const table = tableOf(lameOf(checkMaterial(call.options)), checkVoxelSize(call.options));
    const dtype = call.options.choice(
      'dtype',
      device.backend === 'cpu' ? ['float32', 'float64'] : ['float32'],
      'float32',
    );
    const round = dtype === 'float32' ? Math.fround : Number;
    if (table.some((entry) => !Number.isFinite(round(entry))))
      call.fail('option', `youngsModulus and voxelSize give a table beyond ${dtype}; use other units`);
    return device.tensor(table, shape, dtype) as Tensor<D>;
  });
}

/** Makes the [256, 3, 3, 27] table with which `feConv` is the stiffness matrix times u. */
export function stiffnessFilters<D extends FloatType = 'float32'>(
  device: Device,
  options: FilterOptions<D>,
): Tensor<NoInfer<D>> {
  return filters(
    'stiffnessFilters',
    device,
    options,
    (material, edges) => stiffnessTable(voxelStencils(material, edges, LAYOUT)),
    [TYPES, 3, 3, 27],
  );
}

/** Makes the [256, 18] table with which `feConvR` is the loads of the six unit strains times u. */
export function loadFilters<D extends FloatType = 'float32'>(
  device: Device,
  options: FilterOptions<D>,
): Tensor<NoInfer<D>> {
  return filters('loadFilters', device, options, (material, edges) => loadTable(faceLoads(material, edges)), [
    TYPES,
    CHANNELS,
  ]);
}
