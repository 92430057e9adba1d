// A synthetic scene along a path of cameras: patches at random, seen with a little noise, and a wrong start.
import { compose, exponential, invert, type Pose, rotate, type Vector } from './pose.js';
import { RandomNumbers } from './random.js';

interface HostTensor {
  data: Float32Array | Int32Array;
  shape: readonly number[];
}

export type FramePair = readonly [source: number, target: number];

export interface SceneOptions {
  /** From the world to each camera. */
  truePoses: readonly Pose[];
  pairs: readonly FramePair[];
  patchesPerFrame: number;
  t0: number;
  t1: number;
  /** How far the last frame starts from the truth, beyond the noise. */
  drift: number;
}

export type Graph = Record<'ii' | 'jj' | 'kk', HostTensor>;
export type Scene = Graph & Record<'poses' | 'patches' | 'intrinsics' | 'target' | 'weight', HostTensor>;

const INTRINSICS = [114.6, 114.3, 91.8, 62.1];
const POSE_NOISE = [0.03, 0.03, 0.03, 0.01, 0.01, 0.01];
const DRIFT_DIRECTION = [1, -0.5, 0.5, 0, 0.25, 0];
const SEED = { x: 1, y: 2, depth: 3, target: 4, weight: 5, pose: 6, startDepth: 7 };

/** A patch's middle pixel and its inverse depth. */
interface Patch {
  x: number;
  y: number;
  depth: number;
}

/** The distinct pairs in order, each with an edge for every patch of its source. */
export function buildGraph(pairs: readonly FramePair[], patchesPerFrame: number): Graph {
  const sorted = pairs.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const distinct = sorted.filter(([i, j], k) => i !== sorted[k - 1]?.[0] || j !== sorted[k - 1][1]);
  const shape = [distinct.length * patchesPerFrame];
  const [ii, jj, kk] = Array.from({ length: 3 }, () => new Int32Array(shape[0]));
  distinct.forEach(([i, j], pair) => {
    for (let slot = 0, edge = pair * patchesPerFrame; slot < patchesPerFrame; slot++, edge++) {
      ii[edge] = i;
      jj[edge] = j;
      kk[edge] = i * patchesPerFrame + slot;
    }
  });
  return { ii: { data: ii, shape }, jj: { data: jj, shape }, kk: { data: kk, shape } };
}

function scatterPatches(count: number): Patch[] {
  const [, , cx, cy] = INTRINSICS;
  const [x, y, depth] = [SEED.x, SEED.y, SEED.depth].map((seed) => new RandomNumbers(seed));
  return Array.from({ length: count }, () => ({
    x: x.next(0, 2 * cx),
    y: y.next(0, 2 * cy),
    depth: depth.next(0.2, 1),
  }));
}

function startPatches(truePatches: readonly Patch[]): HostTensor {
  const noise = new RandomNumbers(SEED.startDepth);
  const data = new Float32Array(27 * truePatches.length);
  truePatches.forEach(({ x, y, depth }, patch) => {
    for (let cell = 0; cell < 9; cell++) {
      data[27 * patch + cell] = x + (cell % 3) - 1;
      data[27 * patch + 9 + cell] = y + Math.floor(cell / 3) - 1;
    }
    data.fill(depth * noise.next(0.8, 1.2), 27 * patch + 18, 27 * patch + 27);
  });
  return { data, shape: [truePatches.length, 3, 3, 3] };
}

function startPoses({ truePoses, t0, t1, drift }: SceneOptions): HostTensor {
  const noise = new RandomNumbers(SEED.pose);
  const rows = truePoses.flatMap((truth, frame) => {
    const drifted = (drift * frame) / truePoses.length;
    const twist = POSE_NOISE.map((scale, c) => noise.next(-scale, scale) + drifted * DRIFT_DIRECTION[c]);
    const { t, q } = frame >= t0 && frame < t1 ? compose(exponential(twist), truth) : truth;
    return [...t, ...q];
  });
  return { data: Float32Array.from(rows), shape: [truePoses.length, 7] };
}

/** The matrix [R t], which is cheaper than the quaternion for the many patches that share it. */
const columnsOf = ({ t, q }: Pose): Vector[] => [
  rotate(q, [1, 0, 0]),
  rotate(q, [0, 1, 0]),
  rotate(q, [0, 0, 1]),
  t,
];

function observe(
  graph: Graph,
  truePoses: readonly Pose[],
  truePatches: readonly Patch[],
): Pick<Scene, 'target' | 'weight'> {
  const [fx, fy, cx, cy] = INTRINSICS;
  const [ii, jj, kk] = [graph.ii.data, graph.jj.data, graph.kk.data];
  const [noise, confidence] = [new RandomNumbers(SEED.target), new RandomNumbers(SEED.weight)];
  const [target, weight] = [new Float32Array(2 * ii.length), new Float32Array(2 * ii.length)];
  let columns: Vector[] = [];
  const point = new Float64Array(3);
  for (let edge = 0; edge < ii.length; edge++) {
    if (ii[edge] !== ii[edge - 1] || jj[edge] !== jj[edge - 1])
      columns = columnsOf(compose(truePoses[jj[edge]], invert(truePoses[ii[edge]])));
    const patch = truePatches[kk[edge]];
    const [u, v] = [(patch.x - cx) / fx, (patch.y - cy) / fy];
    for (let axis = 0; axis < 3; axis++)
      point[axis] =
        columns[0][axis] * u + columns[1][axis] * v + columns[2][axis] + columns[3][axis] * patch.depth;
    const x = (fx * point[0]) / point[2] + cx;
    const y = (fy * point[1]) / point[2] + cy;
    const visible = point[2] > 0.3 && x > 0 && x < 2 * cx && y > 0 && y < 2 * cy;
    for (let c = 0; c < 2; c++) {
      // Drawn for hidden edges too, so that an edge's numbers depend on its position alone.
      const seen = (c === 0 ? x : y) + noise.next(-0.25, 0.25);
      const trust = confidence.next(0.1, 1);
      target[2 * edge + c] = visible ? seen : INTRINSICS[2 + c];
      weight[2 * edge + c] = visible ? trust : 0;
    }
  }
  const shape = [ii.length, 2];
  return { target: { data: target, shape }, weight: { data: weight, shape } };
}

/** The inputs of `bundleAdjust`. */
export function buildScene(options: SceneOptions): Scene {
  const { truePoses, pairs, patchesPerFrame } = options;
  const graph = buildGraph(pairs, patchesPerFrame);
  const truePatches = scatterPatches(truePoses.length * patchesPerFrame);
  return {
    poses: startPoses(options),
    patches: startPatches(truePatches),
    intrinsics: {
      data: Float32Array.from(truePoses.flatMap(() => INTRINSICS)),
      shape: [truePoses.length, 4],
    },
    ...graph,
    ...observe(graph, truePoses, truePatches),
  };
}
