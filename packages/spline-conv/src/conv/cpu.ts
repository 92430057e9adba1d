import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import type { CpuGraph } from '../graph/cpu.js';
import { Products, RowsByMatrix } from './cpu-products.js';
import type { Layer, SplineConvGradients, Wanted } from './layer.js';

function messageOf(
  { basis }: CpuGraph,
  products: Products,
  source: number,
  edge: number,
  message: Float64Array,
): void {
  const [values, matrices] = [basis.values(edge), basis.matrices(edge)];
  message.fill(0);
  const { rows } = products;
  for (let s = 0; s < values.length; s++) {
    const offset = products.offsetOf(source, matrices[s]);
    for (let o = 0; o < message.length; o++) message[o] += values[s] * rows[offset + o];
  }
}

/** Visits each element of each message, with its index in an [N, Mout] array of the targets. */
function eachMessage(graph: CpuGraph, products: Products, visit: (value: number, at: number) => void): void {
  const message = new Float64Array(products.outs);
  graph.eachSource((edges, source) => {
    for (const edge of edges) {
      messageOf(graph, products, source, edge, message);
      for (let o = 0; o < message.length; o++) visit(message[o], graph.targets[edge] * message.length + o);
    }
  });
}

function pooledMessages(graph: CpuGraph, products: Products, max: boolean): Float64Array {
  const pooled = new Float64Array(graph.inDegrees.length * products.outs).fill(max ? -Infinity : 0);
  eachMessage(graph, products, (value, at) => {
    pooled[at] = max ? Math.max(pooled[at], value) : pooled[at] + value;
  });
  return pooled;
}

export function convCpu(call: Call, layer: Layer): Tensor<FloatType> {
  const products = new Products(call, layer);
  const { outs } = products;
  const result = call.empty([layer.x.shape[0], outs], layer.x.dtype);
  const graph = layer.graph.onCpu();
  const [out, bias] = [call.array(result), layer.bias && call.array(layer.bias)];
  const pooled = pooledMessages(graph, products, layer.aggr === 'max');
  graph.inDegrees.forEach((degree, node) => {
    const root = products.rootTerm(node);
    for (let o = 0; o < outs; o++) {
      const messages = degree === 0 ? 0 : pooled[node * outs + o] / (layer.aggr === 'mean' ? degree : 1);
      out[node * outs + o] = messages + root[o] + (bias?.[o] ?? 0);
    }
  });
  return result;
}

/** Fills in the gradient of an edge's message. */
type GradMessage = (source: number, edge: number, grad: Float64Array) => void;

function gradMessages(
  graph: CpuGraph,
  products: Products,
  { aggr }: Layer,
  gradOut: ArrayLike<number>,
): GradMessage {
  const { outs } = products;
  if (aggr !== 'max') {
    return (_, edge, grad) => {
      const target = graph.targets[edge];
      const degree = aggr === 'mean' ? graph.inDegrees[target] : 1;
      for (let o = 0; o < outs; o++) grad[o] = gradOut[target * outs + o] / degree;
    };
  }
  const maxima = pooledMessages(graph, products, true);
  const ties = new Int32Array(maxima.length);
  eachMessage(graph, products, (value, at) => {
    if (value === maxima[at]) ties[at]++;
  });
  return (source, edge, grad) => {
    messageOf(graph, products, source, edge, grad);
    for (let o = 0, at = graph.targets[edge] * outs; o < outs; o++, at++) {
      grad[o] = grad[o] === maxima[at] ? gradOut[at] / ties[at] : 0;
    }
  };
}

/** Propagates the gradient of one of a node's products back to the node's input, and to the matrix. */
function pullBack(
  input: ArrayLike<number>,
  matrix: ArrayLike<number>,
  grad: Float64Array,
  gradInput?: Float64Array,
  gradMatrix?: Float64Array,
): void {
  const outs = grad.length;
  for (let i = 0; gradInput && i < input.length; i++) {
    let sum = 0;
    for (let o = 0; o < outs; o++) sum += grad[o] * matrix[i * outs + o];
    gradInput[i] += sum;
  }
  const allFinite = grad.every(Number.isFinite);
  for (let i = 0; gradMatrix && i < input.length; i++) {
    const value = input[i];
    if (value === 0 && allFinite) continue;
    for (let o = 0; o < outs; o++) gradMatrix[i * outs + o] += value * grad[o];
  }
}

export function convBackwardCpu(
  call: Call,
  layer: Layer,
  upstream: Tensor<FloatType>,
  want: Wanted,
): Partial<SplineConvGradients> {
  const products = new Products(call, layer);
  const { ins, outs } = products;
  const graph = layer.graph.onCpu();
  const gradOut = call.array(upstream);
  const shapes = {
    gradX: layer.x.shape,
    gradWeight: layer.weight.shape,
    gradPseudo: layer.graph.shape.pseudoShape,
    gradRootWeight: [ins, outs],
    gradBias: [outs],
  };
  const grads = [...want].map((name) => [name, call.empty(shapes[name], upstream.dtype)] as const);
  const sums: Partial<Record<keyof SplineConvGradients, Float64Array>> = {};
  for (const [name, { size }] of grads) sums[name] = new Float64Array(size);

  const gradMessage = gradMessages(graph, products, layer, gradOut);
  const grad = new Float64Array(outs);
  const gradBasis = new Float64Array(layer.graph.shape.spline.taps);
  const gradProducts = new RowsByMatrix(layer.weight);
  const [productRows, gradRows] = [products.rows, gradProducts.sums];
  graph.eachSource((edges, node) => {
    for (const edge of edges) {
      gradMessage(node, edge, grad);
      const [values, matrices] = [graph.basis.values(edge), graph.basis.matrices(edge)];
      for (let s = 0; s < values.length; s++) {
        const offset = gradProducts.offsetOf(matrices[s]);
        for (let o = 0; o < outs; o++) gradRows[offset + o] += values[s] * grad[o];
      }
      if (!sums.gradPseudo) continue;
      for (let s = 0; s < values.length; s++) {
        const offset = products.offsetOf(node, matrices[s]);
        let sum = 0;
        for (let o = 0; o < outs; o++) sum += productRows[offset + o] * grad[o];
        gradBasis[s] = sum;
      }
      graph.basis.pullBack(edge, gradBasis, sums.gradPseudo);
    }

    const [input, gradInput] = [products.input(node), sums.gradX?.subarray(node * ins)];
    gradProducts.drain((matrix, row) => {
      const first = matrix * ins * outs;
      pullBack(input, products.weight.subarray(first), row, gradInput, sums.gradWeight?.subarray(first));
    });
    grad.set(gradOut.subarray(node * outs, (node + 1) * outs));
    if (products.rootWeight) pullBack(input, products.rootWeight, grad, gradInput, sums.gradRootWeight);
    for (let o = 0; sums.gradBias && o < outs; o++) sums.gradBias[o] += grad[o];
  });

  for (const [name, tensor] of grads) call.array(tensor).set(sums[name] as Float64Array);
  return Object.fromEntries(grads);
}
