//! An HTTP request becomes a command.

use std::sync::Arc;

use axum::body::{Body, HttpBody, to_bytes};
use axum::http::{self, Method, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use tokio::task::spawn_blocking;

use super::folder::Folder;
use super::guard::{self, Guard};
use super::upload::{self, Failure, Upload};
use super::{assets, reply};
use crate::base::limits::MEGABYTE;
use crate::editor::commands::{Editor, Reply};
use crate::editor::protocol::{Command, Progress, Refusal, Request, Step};

/// The limit on a request that carries no file.
const COMMAND_BYTES: u64 = MEGABYTE;

pub struct Site {
    pub guard: Guard,
    pub folder: Arc<Folder>,
    pub editor: Editor,
    /// The progress of the command that is running.
    pub progress: Mutex<Progress>,
}

pub async fn respond(site: Arc<Site>, request: http::Request<Body>) -> Response {
    let (head, body) = request.into_parts();
    let is_too_long = body.size_hint().lower() > COMMAND_BYTES;
    let mut response = match (&head.method, site.guard.admit(&head.uri, &head.headers)) {
        (_, None) => StatusCode::FORBIDDEN.into_response(),
        (&Method::POST, Some("/upload")) => receive(site, head.uri.query(), body).await,
        _ if is_too_long => StatusCode::PAYLOAD_TOO_LARGE.into_response(),
        (&Method::POST, Some("/ask")) => ask(site, body).await,
        (&Method::GET | &Method::HEAD, Some(path)) => match path {
            "" => Redirect::to(&format!("{}/", head.uri.path())).into_response(),
            "/" => asset("index.html"),
            "/progress" => reply::json(StatusCode::OK, &*site.progress.lock()),
            path => asset(&path[1..]),
        },
        _ => StatusCode::METHOD_NOT_ALLOWED.into_response(),
    };
    guard::secure(response.headers_mut());
    response
}

fn asset(path: &str) -> Response {
    match assets::find(path) {
        Some((media_type, bytes)) => ([(header::CONTENT_TYPE, media_type)], bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn ask(site: Arc<Site>, body: Body) -> Response {
    match to_bytes(body, COMMAND_BYTES as usize).await.map(|bytes| serde_json::from_slice(&bytes)) {
        Ok(Ok(request)) => run(site, request, None).await,
        Ok(Err(error)) => (StatusCode::BAD_REQUEST, error.to_string()).into_response(),
        Err(_) => StatusCode::PAYLOAD_TOO_LARGE.into_response(),
    }
}

/// Takes an upload. Its command is in the URL's query, so that it can be judged before the body,
/// which holds its files.
async fn receive(site: Arc<Site>, query: Option<&str>, body: Body) -> Response {
    let query: Vec<u8> = percent_decode_str(query.unwrap_or_default()).collect();
    let Ok(request) = serde_json::from_slice::<Request>(&query) else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let (Command::Add(addition) | Command::Open(addition)) = &request.command else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let (status, problem) = match upload::receive(&site.folder, &addition.files, body).await {
        Ok(upload) => return run(site, request, Some(upload)).await,
        Err(Failure::Broken) => return StatusCode::BAD_REQUEST.into_response(),
        Err(Failure::TooLarge(problem)) => (StatusCode::PAYLOAD_TOO_LARGE, problem),
        Err(Failure::CannotSave(problem)) => (StatusCode::UNPROCESSABLE_ENTITY, problem),
    };
    reply::json(status, &site.editor.explain(&problem.into()))
}

async fn run(site: Arc<Site>, request: Request, upload: Option<Upload>) -> Response {
    let work = move || {
        if request.command.is_long() {
            *site.progress.lock() = Progress::default();
        }
        let listener = |step: Step| site.progress.lock().hear(&step);
        let paths = upload.as_ref().map_or(&[][..], |upload| &upload.paths);
        let (status, refusal) = match site.editor.answer(request, paths, &listener) {
            Ok(Reply::Json(value)) => return reply::json(StatusCode::OK, &value),
            Ok(Reply::File(download)) => return reply::file(download),
            Err(stale @ (Refusal::Stale | Refusal::NoSuchFace)) => (StatusCode::CONFLICT, stale),
            Err(problems) => (StatusCode::UNPROCESSABLE_ENTITY, problems),
        };
        reply::json(status, &site.editor.explain(&refusal))
    };
    spawn_blocking(work).await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}
