//! The deck editor: a few commands on one deck, and the two ways by which its page reaches them.
//!
//! `page/` sends a [`protocol::Request`]. `server` carries it over HTTP to a deck on disk, and
//! `web` from a browser's worker to a deck in the browser. Nothing else here knows which.

mod commands;
mod download;
mod edit;
mod history;
mod intake;
mod photo;
mod preview;
mod printouts;
mod problems;
mod protocol;
#[cfg(not(target_family = "wasm"))]
pub mod server;
mod session;
mod state;
mod store;
mod verdict;
mod view;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(test)]
mod tests;
