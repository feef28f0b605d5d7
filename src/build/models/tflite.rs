//! Reads as much of a TensorFlow Lite file as the four models use. Names, and the numbers of
//! fields, are those of TensorFlow's `schema.fbs`.

use flatbuffers::{Follow, ForwardsUOffset, Table, Vector, field_index_to_field_offset};

pub struct SubGraph<'a> {
    pub tensors: Vec<Tensor<'a>>,
    pub operators: Vec<Operator>,
}

pub struct Tensor<'a> {
    /// The tensor's dimensions. A picture's are its batch, height, width and channels.
    pub shape: Vec<usize>,
    /// The tensor's values, if it is a constant, and else nothing.
    pub data: &'a [u8],
}

pub struct Operator {
    pub builtin_code: i8,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
    /// A convolution's stride, which is the same across and down.
    pub stride: usize,
    /// Whether a convolution's result is clamped between 0 and 6.
    pub has_relu6: bool,
}

/// Reads a TFLite model's graph. `file` must have had its sum checked, since it is read unverified.
pub fn read(file: &[u8]) -> SubGraph<'_> {
    const CONV_2D_OPTIONS: u8 = 1;
    const DEPTHWISE_CONV_2D_OPTIONS: u8 = 2;
    const RELU6: i8 = 3;
    // SAFETY: the file is one of four known ones, whose root is a table.
    let model = unsafe { flatbuffers::root_unchecked::<Table>(file) };
    let (operator_codes, subgraph, buffers) =
        (tables(model, 1), tables(model, 2)[0], tables(model, 4));
    let tensor = |tensor| {
        let buffer = buffers[field::<u32>(tensor, 2).unwrap_or(0) as usize];
        let data = field::<ForwardsUOffset<Vector<u8>>>(buffer, 0);
        Tensor { shape: numbers(tensor, 0), data: data.map_or(&[], |data| data.bytes()) }
    };
    let operator = |operator| {
        let code = operator_codes[field::<u32>(operator, 0).unwrap_or(0) as usize];
        let options = field::<ForwardsUOffset<Table>>(operator, 4);
        // A convolution's options, and the number of their `fused_activation_function`.
        let convolution = options.zip(match field::<u8>(operator, 3) {
            Some(CONV_2D_OPTIONS) => Some(3),
            Some(DEPTHWISE_CONV_2D_OPTIONS) => Some(4),
            _ => None,
        });
        Operator {
            builtin_code: field::<i8>(code, 0).unwrap_or(0),
            inputs: numbers(operator, 1),
            outputs: numbers(operator, 2),
            stride: convolution.and_then(|(it, _)| field::<i32>(it, 1)).unwrap_or(1) as usize,
            has_relu6: convolution.and_then(|(it, number)| field::<i8>(it, number)) == Some(RELU6),
        }
    };
    SubGraph {
        tensors: tables(subgraph, 0).into_iter().map(tensor).collect(),
        operators: tables(subgraph, 3).into_iter().map(operator).collect(),
    }
}

fn field<'a, T: Follow<'a> + 'a>(table: Table<'a>, number: u16) -> Option<T::Inner> {
    // SAFETY: the file follows the schema, and each caller asks for the field's type there.
    unsafe { table.get::<T>(field_index_to_field_offset(number), None) }
}

fn tables(table: Table<'_>, number: u16) -> Vec<Table<'_>> {
    let list = field::<ForwardsUOffset<Vector<ForwardsUOffset<Table>>>>(table, number);
    list.into_iter().flatten().collect()
}

fn numbers(table: Table, number: u16) -> Vec<usize> {
    let list = field::<ForwardsUOffset<Vector<i32>>>(table, number);
    list.into_iter().flatten().map(|number| number as usize).collect()
}
