//! Gets the two models that cut a person out and read a face, and writes them as ONNX files for
//! the crate to embed. If they cannot be had, those files are empty and the program does without.

mod onnx;
mod tflite;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use sha2::{Digest, Sha256};

/// Names a folder that holds the models, so that npm is not asked.
const FOLDER: &str = "GRIMACES_MODELS";

/// One of Google's MediaPipe models, and where it is in its npm package.
struct Model {
    name: &'static str,
    sha256: &'static str,
    package: &'static str,
    version: &'static str,
    file: &'static str,
    bytes: Range<usize>,
}

const MODELS: [Model; 2] = [
    Model {
        name: "selfie_segmentation",
        sha256: "8d13b7fae74af625c641226813616a2117bd6bca19eb3b75574621fc08557f27",
        package: "@mediapipe/selfie_segmentation",
        version: "0.1.1675465747",
        file: "selfie_segmentation.tflite",
        bytes: 0..249_024,
    },
    Model {
        name: "face_landmark",
        sha256: "c603fa6149219a3e9487dc9abd7a0c24474c77263273d24868378cdf40aa26d1",
        package: "@mediapipe/face_mesh",
        version: "0.4.1657299874",
        file: "face_mesh_solution_packed_assets.data",
        bytes: 2_495_952..3_737_848,
    },
];

pub fn embed() {
    println!("cargo::rerun-if-env-changed={FOLDER}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let found = match env::var_os(FOLDER).map(PathBuf::from) {
        Some(folder) => {
            println!("cargo::rerun-if-changed={}", folder.display());
            read_all(&folder)
        }
        None => {
            let folder = out.join("npm");
            read_all(&folder).or_else(|_| install(&folder).and_then(|()| read_all(&folder)))
        }
    };
    let converted = match found {
        Ok(files) => files.iter().map(|file| onnx::convert(&tflite::read(file))).collect(),
        // Nobody who opens grimaces.html could be told to build it again.
        Err(cause) if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|it| it == "wasm") => {
            println!(
                "cargo::error=grimaces.html needs the models that cut people out, but {cause}."
            );
            return;
        }
        Err(cause) => {
            println!(
                "cargo::warning=Building without the models that cut people out, since {cause}. \
                 To have them, build afresh with npm and a network, or set {FOLDER} to their folder."
            );
            vec![Vec::new(); MODELS.len()]
        }
    };
    for (model, bytes) in MODELS.iter().zip(converted) {
        fs::write(out.join(model.name).with_extension("onnx"), bytes).expect("OUT_DIR is ours");
    }
}

fn read_all(folder: &Path) -> Result<Vec<Vec<u8>>, String> {
    MODELS.iter().map(|model| model.read(folder)).collect()
}

impl Model {
    /// The folder may hold the model itself, its package's file, or the installed package.
    fn read(&self, folder: &Path) -> Result<Vec<u8>, String> {
        let own = folder.join(self.name).with_extension("tflite");
        let packed = |folder: &Path| {
            Some(fs::read(folder.join(self.file)).ok()?.get(self.bytes.clone())?.to_vec())
        };
        let bytes = (fs::read(&own).ok())
            .or_else(|| packed(folder))
            .or_else(|| packed(&folder.join("node_modules").join(self.package)))
            .ok_or_else(|| format!("there is no {}", own.display()))?;
        if format!("{:x}", Sha256::digest(&bytes)) == self.sha256 {
            Ok(bytes)
        } else {
            Err(format!("{} in {} has the wrong SHA-256 sum", self.name, folder.display()))
        }
    }
}

/// Unpacks the pinned packages into `folder`. None of their code is run.
fn install(folder: &Path) -> Result<(), String> {
    let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(["install", "--ignore-scripts", "--no-save", "--no-audit", "--no-fund"])
        .args(["--prefer-offline", "--fetch-retries=0", "--prefix"])
        .arg(folder)
        .args(MODELS.iter().map(|model| format!("{}@{}", model.package, model.version)))
        .output()
        .map_err(|_| "npm is not installed")?;
    if output.status.success() { Ok(()) } else { Err("npm could not fetch them".into()) }
}
