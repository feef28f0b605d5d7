//! The build script.

mod face_model;
mod models;
mod words;

fn main() {
    println!("cargo::rerun-if-changed=art");
    println!("cargo::rerun-if-changed=templates");
    face_model::locate();
    models::embed();
    words::generate();
}
