//! Runs the four MediaPipe models, which the build script embeds if it can get them.

use std::sync::{Arc, LazyLock};

use rten::{Model, ModelOptions, RunOptions, ThreadPool, op_registry};
use rten_tensor::{NdTensor, Tensor};

use crate::base::threads::blocking;
use crate::raster::grid::Grid;
use crate::raster::levels::{Histogram, luma, table};

macro_rules! onnx {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".onnx"))
    };
}

/// Whether this build can cut people out and read faces. If not, nothing here may be run.
pub const HAS_MODELS: bool = !onnx!("selfie_segmentation").is_empty();

pub static SEGMENTATION: Network = Network(LazyLock::new(|| load(onnx!("selfie_segmentation"))));
pub static FACE: Network = Network(LazyLock::new(|| load(onnx!("face_landmark_with_attention"))));
pub static PALMS: Network = Network(LazyLock::new(|| load(onnx!("palm_detection_lite"))));
pub static HAND: Network = Network(LazyLock::new(|| load(onnx!("hand_landmark_lite"))));

/// A tensor whose axes are the batch, the channels, the rows and the columns.
pub type Planes = NdTensor<f32, 4>;

/// One of the neural networks, which is loaded when it is first run.
pub struct Network(LazyLock<Model>);

impl Network {
    /// The model's first `N` outputs for a picture, whose shadows are opened up first.
    pub fn see<const N: usize>(&self, picture: &Grid<[u8; 3]>) -> [Vec<f32>; N] {
        let levels = lightening(picture).map(|value| f32::from(value) / 255.0);
        let mut planes = Vec::with_capacity(3 * picture.cells.len());
        for channel in 0..3 {
            planes.extend(picture.cells.iter().map(|colour| levels[usize::from(colour[channel])]));
        }
        self.run([Planes::from_data([1, 3, picture.height, picture.width], planes)], [0, 0])
    }

    /// Runs the model, and gives `N` outputs. `first` has the positions, in the build script's
    /// lists, of the first of the `inputs` and of the first output.
    pub fn run<const M: usize, const N: usize>(
        &self,
        inputs: [Planes; M],
        first: [usize; 2],
    ) -> [Vec<f32>; N] {
        const SOUND: &str = "the model takes tensors of this shape, and gives numbers";
        thread_local! {
            // Photos are already worked on side by side, so each run gets one thread.
            static POOL: Arc<ThreadPool> = Arc::new(ThreadPool::with_num_threads(1));
        }
        let pool = POOL.with(Arc::clone);
        let outputs = blocking(|| {
            let (model, options) = (&*self.0, RunOptions::default().with_thread_pool(Some(pool)));
            let ids = model.input_ids()[first[0]..].iter().copied();
            let inputs = ids.zip(inputs.map(Into::into)).collect();
            model.run(inputs, &model.output_ids()[first[1]..][..N], Some(options)).expect(SOUND)
        });
        let mut outputs = outputs.into_iter().map(|it| Tensor::<f32>::try_from(it).expect(SOUND));
        std::array::from_fn(|_| outputs.next().expect(SOUND).into_data())
    }
}

/// The curve that opens up a picture's shadows, if it is dark. The models see little in the dark.
fn lightening(picture: &Grid<[u8; 3]>) -> [u8; 256] {
    /// The share of white that a dark picture's median grey is raised towards.
    const MIDDLE_GREY: f32 = 0.4;
    const LEAST_POWER: f32 = 0.6;
    let greys: Histogram = picture.cells.iter().step_by(5).map(|&colour| luma(colour)).collect();
    let median = (greys.level(0.5) / 255.0).clamp(0.01, MIDDLE_GREY);
    table(|value| value.powf(MIDDLE_GREY.log(median).max(LEAST_POWER)))
}

fn load(onnx: &'static [u8]) -> Model {
    // Each operator that is left out makes the program smaller.
    let operators = op_registry!(
        Add,
        Clip,
        Conv,
        ConvTranspose,
        GlobalAveragePool,
        HardSwish,
        MaxPool,
        Mul,
        Pad,
        PRelu,
        Relu,
        Resize,
        Sigmoid
    );
    ModelOptions::with_ops(operators).load_static_slice(onnx).expect("the model is sound")
}
