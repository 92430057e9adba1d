import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { memberSearch } from '../geometry/cpu.js';
import type { Scene } from '../geometry/scene.js';

export function pointsInBoxesCpu(call: Call, scene: Scene, all: boolean, result: Tensor<'int32'>): void {
  const [boxes] = scene.boxes.shape;
  const out = call.array(result).fill(all ? 0 : -1);
  const eachMember = memberSearch(call, scene, [1, 1, 1]);
  for (let box = 0; box < boxes; box++) {
    eachMember(box, (point) => {
      if (all) out[point * boxes + box] = 1;
      else if (out[point] < 0) out[point] = box;
    });
  }
}
