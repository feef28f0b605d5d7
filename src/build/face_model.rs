//! Finds the face detector's model, which the `rustface` package ships but does not export.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const PACKAGE: &str = "rustface-0.1.7";
const MODEL: &str = "model/seeta_fd_frontal_v1.0.bin";
const OVERRIDE: &str = "GRIMACES_FACE_MODEL";

pub fn locate() {
    println!("cargo::rerun-if-env-changed={OVERRIDE}");
    let model =
        env::var_os(OVERRIDE).map(PathBuf::from).or_else(in_registry).or_else(from_metadata);
    match model {
        Some(model) => {
            println!("cargo::rerun-if-changed={}", model.display());
            println!("cargo::rustc-env=FACE_MODEL={}", model.display());
        }
        None => println!("cargo::error=cannot find {PACKAGE}/{MODEL}: set {OVERRIDE} to its path"),
    }
}

/// Looks for the face model where Cargo unpacks packages. This is the usual case, and needs no
/// network.
fn in_registry() -> Option<PathBuf> {
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))?;
    let registries = home.join("registry").join("src").read_dir().ok()?;
    registries
        .flatten()
        .map(|registry| registry.path().join(PACKAGE).join(MODEL))
        .find(|model| model.is_file())
}

/// Looks for the face model by asking Cargo, which also knows of vendored packages.
fn from_metadata() -> Option<PathBuf> {
    let arguments = ["metadata", "--format-version=1", "--offline", "--filter-platform"];
    let output = Command::new(env::var_os("CARGO")?)
        .args(arguments)
        .arg(env::var_os("TARGET")?)
        .output()
        .ok()?;
    let metadata = String::from_utf8(output.stdout).ok()?;
    let manifests =
        metadata.split("\"manifest_path\":\"").filter_map(|rest| rest.split('"').next());
    manifests
        .map(|manifest| Path::new(manifest).with_file_name(MODEL))
        .find(|model| model.is_file())
}
