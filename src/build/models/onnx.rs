//! Writes a TensorFlow Lite graph as ONNX, which rten reads. TensorFlow Lite keeps a picture's
//! channels last and ONNX keeps them first, so every weight is transposed.
//!
//! The numbers of fields are those of ONNX's `onnx.proto`.

use prost::encoding::{bytes, int64};

use super::tflite::{Operator, SubGraph};

// TensorFlow Lite's `BuiltinOperator`s.
const ADD: i8 = 0;
const AVERAGE_POOL_2D: i8 = 1;
const CONV_2D: i8 = 3;
const DEPTHWISE_CONV_2D: i8 = 4;
const DEQUANTIZE: i8 = 6;
const FULLY_CONNECTED: i8 = 9;
const LOGISTIC: i8 = 14;
const MAX_POOL_2D: i8 = 17;
const MUL: i8 = 18;
const RELU: i8 = 19;
const RESIZE_BILINEAR: i8 = 23;
/// The code of a custom operator. The only one converted is MediaPipe's
/// `Convolution2DTransposeBias`.
const CUSTOM: i8 = 32;
const PAD: i8 = 34;
const MEAN: i8 = 40;
const PRELU: i8 = 54;
const HARD_SWISH: i8 = 117;

// ONNX's `DataType`s.
const FLOAT: usize = 1;
const INT64: usize = 7;
const FLOAT16: usize = 10;

/// The part of a graph that computes the tensors `outputs` from the tensors `inputs`.
pub fn convert(source: &SubGraph, inputs: &[usize], outputs: &[usize]) -> Vec<u8> {
    const IR_VERSION: usize = 8;
    const OPSET: usize = 18;
    let (mut needed, mut operators) = (outputs.to_vec(), Vec::new());
    for operator in source.operators.iter().rev().filter(|it| it.builtin_code != DEQUANTIZE) {
        if needed.contains(&operator.outputs[0]) && !inputs.contains(&operator.outputs[0]) {
            needed.extend(&operator.inputs);
            operators.push(operator);
        }
    }
    let mut graph = Message::default();
    for operator in operators.into_iter().rev() {
        let (node, output) = (node(source, operator), operator.outputs[0].to_string());
        if operator.has_relu6 {
            let (unclamped, bounds) = (format!("{output}.unclamped"), [0.0, 6.0]);
            let constants = bounds.map(|bound| Some(floats(&[], &[bound]))).into();
            let inputs = vec![unclamped.clone()];
            let clip = Node { op_type: "Clip", inputs, constants, attributes: Vec::new() };
            graph = clip.added_to(node.added_to(graph, &unclamped), &output);
        } else {
            graph = node.added_to(graph, &output);
        }
    }
    let value_info = |tensor: &usize| Message::default().bytes(1, tensor.to_string());
    let graph = graph.each(11, inputs.iter().map(value_info));
    let graph = graph.each(12, outputs.iter().map(value_info));
    let opset = Message::default().bytes(1, "").numbers(2, &[OPSET]);
    Message::default().numbers(1, &[IR_VERSION]).bytes(7, graph).bytes(8, opset).0
}

struct Node {
    op_type: &'static str,
    /// The node's inputs that other nodes compute.
    inputs: Vec<String>,
    /// The node's constant inputs, which follow the computed ones, as `TensorProto`s with no name.
    constants: Vec<Option<Message>>,
    attributes: Vec<Message>,
}

impl Node {
    fn added_to(self, mut graph: Message, output: &str) -> Message {
        let mut inputs = self.inputs;
        for constant in self.constants {
            let name = format!("{output}.{}", inputs.len());
            // An empty name leaves an optional input out.
            inputs.push(constant.as_ref().map_or_else(String::new, |_| name.clone()));
            graph = graph.each(5, constant.map(|constant| constant.bytes(8, name)));
        }
        let node = Message::default().each(1, inputs).bytes(2, output).bytes(4, self.op_type);
        graph.bytes(1, node.each(5, self.attributes))
    }
}

fn node(source: &SubGraph, operator: &Operator) -> Node {
    let Operator { builtin_code, inputs, outputs, stride, .. } = operator;
    let shape = |tensor: usize| &source.tensors[tensor].shape;
    let (input, output) = (shape(inputs[0]), shape(outputs[0]));
    let weights = |nth: usize, axes: &[usize]| Some(weights(source, inputs[nth], axes));
    let with = |op_type, constants, attributes| {
        let inputs = vec![inputs[0].to_string()];
        Node { op_type, inputs, constants, attributes }
    };
    let unary = |op_type| with(op_type, Vec::new(), Vec::new());
    let binary =
        |op_type| Node { inputs: inputs.iter().map(usize::to_string).collect(), ..unary(op_type) };
    let halving = || vec![ints("kernel_shape", &[2, 2]), ints("strides", &[2, 2])];
    match *builtin_code {
        ADD => binary("Add"),
        MUL => binary("Mul"),
        RELU => unary("Relu"),
        LOGISTIC => unary("Sigmoid"),
        HARD_SWISH => unary("HardSwish"),
        AVERAGE_POOL_2D | MEAN => unary("GlobalAveragePool"),
        MAX_POOL_2D => with("MaxPool", Vec::new(), halving()),
        PRELU => with("PRelu", vec![weights(1, &[2, 0, 1])], Vec::new()),
        // Its input is one pixel, so it is a convolution whose kernel is one pixel.
        FULLY_CONNECTED => {
            let kernel = weights(1, &[0, 1]).map(|it| it.numbers(1, &[1, 1]));
            with("Conv", vec![kernel, weights(2, &[0])], vec![ints("kernel_shape", &[1, 1])])
        }
        CUSTOM => {
            with("ConvTranspose", vec![weights(1, &[3, 0, 1, 2]), weights(2, &[0])], halving())
        }
        CONV_2D | DEPTHWISE_CONV_2D => {
            let (axes, groups) = match *builtin_code {
                CONV_2D => ([0, 3, 1, 2], 1),
                _ => ([3, 0, 1, 2], input[3]),
            };
            let kernel = shape(inputs[1])[1];
            let padding = ((output[1] - 1) * stride + kernel).saturating_sub(input[1]);
            // An odd pixel of padding goes last.
            let (before, after) = (padding / 2, padding.div_ceil(2));
            let attributes = vec![
                ints("kernel_shape", &[kernel; 2]),
                ints("strides", &[*stride; 2]),
                ints("pads", &[before, before, after, after]),
                int("group", groups),
            ];
            with("Conv", vec![weights(1, &axes), weights(2, &[0])], attributes)
        }
        // Only channels are padded, and at their end.
        PAD => {
            let pads = integers(&[0, 0, 0, 0, 0, output[3] - input[3], 0, 0]);
            with("Pad", vec![Some(pads)], Vec::new())
        }
        RESIZE_BILINEAR => {
            // With scales in place of sizes, the model takes a picture of any size.
            let scale = (output[1] / input[1]) as f32;
            let scales = floats(&[4], &[1.0, 1.0, scale, scale]);
            let attributes =
                vec![text("mode", "linear"), text("coordinate_transformation_mode", "half_pixel")];
            with("Resize", vec![None, Some(scales)], attributes)
        }
        code => panic!("no model has the operator {code}"),
    }
}

/// The constant that `DEQUANTIZE` makes `tensor` from, with its `axes` in a new order.
fn weights(source: &SubGraph, tensor: usize, axes: &[usize]) -> Message {
    let dequantize = source.operators.iter().find(|operator| operator.outputs == [tensor]);
    let stored = &source.tensors[dequantize.expect("each weight is stored as f16").inputs[0]];
    let halves = stored.data.as_chunks::<2>().0;
    let shape: Vec<usize> = axes.iter().map(|&axis| stored.shape[axis]).collect();
    let step = |axis: usize| stored.shape[axis + 1..].iter().product::<usize>();
    let mut order = vec![0];
    for &axis in axes {
        let along = |start: usize| (0..stored.shape[axis]).map(move |at| start + at * step(axis));
        order = order.into_iter().flat_map(along).collect();
    }
    constant(&shape, FLOAT16, order.into_iter().flat_map(|index| halves[index]).collect())
}

fn floats(shape: &[usize], values: &[f32]) -> Message {
    constant(shape, FLOAT, values.iter().flat_map(|value| value.to_le_bytes()).collect())
}

fn integers(values: &[usize]) -> Message {
    let data = values.iter().flat_map(|&value| (value as i64).to_le_bytes());
    constant(&[values.len()], INT64, data.collect())
}

fn constant(shape: &[usize], data_type: usize, raw_data: Vec<u8>) -> Message {
    Message::default().numbers(1, shape).numbers(2, &[data_type]).bytes(9, raw_data)
}

// `AttributeProto`s: a name, a value, and the number of its `AttributeType`.
fn int(name: &str, value: usize) -> Message {
    Message::default().bytes(1, name).numbers(3, &[value]).numbers(20, &[2])
}

fn text(name: &str, value: &str) -> Message {
    Message::default().bytes(1, name).bytes(4, value).numbers(20, &[3])
}

fn ints(name: &str, values: &[usize]) -> Message {
    Message::default().bytes(1, name).numbers(8, values).numbers(20, &[7])
}

/// A Protocol Buffers message, written a field at a time.
#[derive(Default)]
struct Message(Vec<u8>);

impl Message {
    fn numbers(mut self, field: u32, values: &[usize]) -> Self {
        values.iter().for_each(|&value| int64::encode(field, &(value as i64), &mut self.0));
        self
    }

    /// Adds a field that holds a string, raw bytes or another message.
    fn bytes(mut self, field: u32, value: impl Into<Vec<u8>>) -> Self {
        bytes::encode(field, &value.into(), &mut self.0);
        self
    }

    fn each(self, field: u32, values: impl IntoIterator<Item = impl Into<Vec<u8>>>) -> Self {
        values.into_iter().fold(self, |message, value| message.bytes(field, value))
    }
}

impl From<Message> for Vec<u8> {
    fn from(message: Message) -> Self {
        message.0
    }
}
