import onnxProto from 'onnx-proto';

const { ModelProto, TensorProto } = onnxProto.onnx;

export type Node = onnxProto.onnx.INodeProto;

/** The bytes of a model of float32 tensors, whose sizes are left open. */
export function onnxModel(inputs: string[], outputs: string[], nodes: Node[]): Uint8Array {
  const tensorType = { elemType: TensorProto.DataType.FLOAT, shape: { dim: [{}, {}, {}, {}] } };
  const [input, output] = [inputs, outputs].map((names) =>
    names.map((name) => ({ name, type: { tensorType } })),
  );
  const graph = { name: 'model', node: nodes, input, output };
  return ModelProto.encode({ irVersion: 8, opsetImport: [{ version: 16 }], graph }).finish();
}
