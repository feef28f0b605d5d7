//! The program as a user runs it, with its PDFs opened by an independent renderer.
//! One binary, since each would take long to link.

mod build;
mod calibrate;
mod damage;
mod deck_file;
mod export;
mod folders;
mod paper;
mod photos;
mod reference;
mod released;
mod samples;
mod simulate;
mod support;
mod svg;
mod terminal;
mod viewers;
