//! The program as a user runs it, with its PDFs opened by an independent renderer.
//! One binary, since each would take long to link.

mod build;
mod calibrate;
mod cut_outs;
mod damage;
mod deck_file;
mod editor;
mod export;
mod finish;
mod folders;
mod formats;
mod framing;
mod harm;
mod leaflet;
mod mono;
mod paper;
mod photos;
mod pick;
mod portraits;
mod present;
mod press;
mod reference;
mod released;
mod rulebook;
mod samples;
mod scans;
mod simulate;
mod sooner;
mod support;
mod surround;
mod svg;
mod terminal;
mod text;
mod viewers;
mod worksheet;
mod zip;
