//! Runs the two MediaPipe models, which the build script embeds if it can get them.

use std::sync::{Arc, LazyLock};

use rten::{Model, ModelOptions, RunOptions, ThreadPool, op_registry};
use rten_tensor::prelude::*;
use rten_tensor::{NdTensor, Tensor};

use crate::art::grid::Grid;
use crate::art::levels::{Histogram, luma, table};
use crate::base::geom::{Size, size};

const SEGMENTATION: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/selfie_segmentation.onnx"));
const LANDMARK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/face_landmark.onnx"));

/// Whether this build can cut people out and read faces. If not, nothing here may be run.
pub const HAS_MODELS: bool = !SEGMENTATION.is_empty();

pub const SEGMENTATION_INPUT: Size = size(256.0, 256.0);
pub const LANDMARK_INPUT: Size = size(192.0, 192.0);

/// The chance that each pixel is a person's, out of 255.
pub fn segment(picture: &Grid<[u8; 3]>) -> Grid<u8> {
    static MODEL: LazyLock<Model> = LazyLock::new(|| load(SEGMENTATION));
    let [chances] = run(&MODEL, picture);
    picture.with(chances.into_iter().map(|chance| (255.0 * chance + 0.5) as u8).collect())
}

/// The 468 points of an upright face, in the picture's pixels, and the logit that it is a face.
pub fn mesh(picture: &Grid<[u8; 3]>) -> (Vec<[f32; 3]>, f32) {
    static MODEL: LazyLock<Model> = LazyLock::new(|| load(LANDMARK));
    let [points, logit] = run(&MODEL, picture);
    (points.as_chunks().0.to_vec(), logit[0])
}

/// The picture with its shadows opened up, if it is dark. Both models see little in the dark.
pub fn lightened(picture: &Grid<[u8; 3]>) -> Grid<[u8; 3]> {
    /// The median grey is raised towards this share of white, by a power of at least the next.
    const MIDDLE_GREY: f32 = 0.4;
    const LEAST_POWER: f32 = 0.6;
    let greys: Histogram = picture.cells.iter().step_by(5).map(|&colour| luma(colour)).collect();
    let median = (greys.level(0.5) / 255.0).clamp(0.01, MIDDLE_GREY);
    let curve = table(|value| value.powf(MIDDLE_GREY.log(median).max(LEAST_POWER)));
    picture.map(|colour| colour.map(|value| curve[usize::from(value)]))
}

fn load(onnx: &'static [u8]) -> Model {
    // Each operator that is left out makes the program smaller.
    let operators = op_registry!(
        Add,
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

fn run<const N: usize>(model: &LazyLock<Model>, picture: &Grid<[u8; 3]>) -> [Vec<f32>; N] {
    const SOUND: &str = "the model takes a picture of this size, and gives numbers";
    thread_local! {
        // Photos are already worked on side by side, so each run gets one thread.
        static POOL: Arc<ThreadPool> = Arc::new(ThreadPool::with_num_threads(1));
    }
    let mut planes = Vec::with_capacity(3 * picture.cells.len());
    for channel in 0..3 {
        planes.extend(picture.cells.iter().map(|colour| f32::from(colour[channel]) / 255.0));
    }
    let input = NdTensor::from_data([1, 3, picture.height, picture.width], planes);
    let pool = POOL.with(Arc::clone);
    let outputs: Vec<Vec<f32>> = blocking(|| {
        let options = RunOptions::default().with_thread_pool(Some(pool));
        let inputs = vec![(model.input_ids()[0], input.view().into())];
        let outputs = model.run(inputs, model.output_ids(), Some(options)).expect(SOUND);
        outputs
            .into_iter()
            .map(|it| Tensor::<f32>::try_from(it).expect(SOUND).into_data())
            .collect()
    });
    outputs.try_into().expect(SOUND)
}

/// Waits for `work` and does nothing else. A rayon thread that waited for rten's pool itself
/// would take up another photo meanwhile, while it still holds this one's memory and locks.
fn blocking<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    if cfg!(target_family = "wasm") {
        return work();
    }
    let result = std::thread::scope(|scope| scope.spawn(work).join());
    result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
