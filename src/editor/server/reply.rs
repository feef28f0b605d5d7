//! A command's reply becomes an HTTP response.

use std::io::{self, BufWriter, Write};

use axum::body::{Body, Bytes};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::json;
use tokio::sync::mpsc;

use crate::editor::download::Download;

/// The size of the pieces that a file is sent in, a few of which may wait for the browser.
const PIECE_BYTES: usize = 256 << 10;
const WAITING_PIECES: usize = 4;

pub fn json(status: StatusCode, value: &impl Serialize) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], json!(value).to_string()).into_response()
}

pub fn file(download: Download) -> Response {
    let label =
        utf8_percent_encode(&json!(download.label()).to_string(), NON_ALPHANUMERIC).to_string();
    let headers = [("content-type", download.media_type().to_owned()), ("grimaces-label", label)];
    let (sender, mut receiver) = mpsc::channel(WAITING_PIECES);
    tokio::task::spawn_blocking(move || {
        if let Err(error) = download.write(BufWriter::with_capacity(PIECE_BYTES, Pipe(&sender))) {
            // This breaks the connection, so that the browser does not keep half a file.
            let _ = sender.blocking_send(Err(error));
        }
    });
    let pieces = stream::poll_fn(move |context| receiver.poll_recv(context));
    (headers, Body::from_stream(pieces)).into_response()
}

struct Pipe<'a>(&'a mpsc::Sender<io::Result<Bytes>>);

impl Write for Pipe<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = &bytes[..bytes.len().min(PIECE_BYTES)];
        let sent = self.0.blocking_send(Ok(Bytes::copy_from_slice(piece)));
        sent.map(|()| piece.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
