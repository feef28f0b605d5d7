//! The running editor, and as little of a browser as it takes to talk to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::support::Desk;

/// Only so that a fault fails the test instead of hanging it.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Editor {
    pub process: Child,
    pub host: String,
    pub token: String,
}

pub struct Response {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: Vec<u8>,
}

impl Editor {
    pub fn start(desk: &Desk, arguments: &str) -> Self {
        let mut command = desk.command(&format!("edit --no-open {arguments}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let (_, address) = line.trim_end().split_once("http://").expect("the first line has it");
        let (host, token) = address.trim_end_matches('/').split_once('/').unwrap();
        Self { process, host: host.into(), token: token.into() }
    }

    /// Sends a request's head, whose `headers` each end in a line end.
    pub fn begin(&self, method: &str, path: &str, headers: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        // With 1.0, a body is not sent in chunks.
        stream.write_all(format!("{method} {path} HTTP/1.0\r\n{headers}\r\n").as_bytes()).unwrap();
        stream
    }

    pub fn begin_post(&self, path: &str, length: usize) -> TcpStream {
        let headers = format!("Host: {}\r\nContent-Length: {length}\r\n", self.host);
        self.begin("POST", &format!("/{}/{path}", self.token), &headers)
    }

    pub fn begin_upload(&self, files: &[(&str, usize)]) -> TcpStream {
        let offers: Value =
            files.iter().map(|(name, size)| json!({ "name": name, "size": size })).collect();
        let request = json!({ "command": "add", "args": { "files": offers } }).to_string();
        let path = format!("upload?{}", utf8_percent_encode(&request, NON_ALPHANUMERIC));
        self.begin_post(&path, files.iter().map(|(_, size)| size).sum())
    }

    pub fn get(&self, path: &str) -> Response {
        let headers = format!("Host: {}\r\n", self.host);
        Response::to(self.begin("GET", &format!("/{}/{path}", self.token), &headers), b"")
    }

    pub fn send(&self, command: &str, args: Value, seen: &Value) -> Response {
        let request = json!({ "command": command, "args": args, "seen": seen }).to_string();
        Response::to(self.begin_post("ask", request.len()), request.as_bytes())
    }

    pub fn state(&self) -> Value {
        self.send("state", json!({}), &Value::Null).value()
    }

    /// Of the deck as it is now.
    #[track_caller]
    pub fn ask(&self, command: &str, args: Value) -> Response {
        let response = self.send(command, args, &self.state()["revision"]);
        assert_eq!(response.status, 200, "{}", String::from_utf8_lossy(&response.body));
        response
    }

    pub fn id(&self, place: usize) -> Value {
        self.state()["faces"][place]["id"].take()
    }

    #[track_caller]
    pub fn set(&self, keys: Value) {
        self.ask("edit", json!({ "kind": "set", "keys": keys }));
    }

    /// Makes an edit of this kind to the face that is now at `place`, and gives the outcome.
    #[track_caller]
    pub fn edit(&self, kind: &str, place: usize, mut more: Value) -> Value {
        (more["kind"], more["face"]) = (kind.into(), self.id(place));
        self.ask("edit", more).value()
    }

    pub fn add(&self, files: &[(&str, &[u8])]) -> Value {
        let offers: Vec<_> = files.iter().map(|(name, bytes)| (*name, bytes.len())).collect();
        let body: Vec<u8> = files.iter().flat_map(|(_, bytes)| bytes.iter().copied()).collect();
        Response::to(self.begin_upload(&offers), &body).value()
    }

    #[track_caller]
    pub fn pdf(&self, document: &str) -> Vec<u8> {
        self.ask("download", json!({ "kind": "pdf", "document": document })).body
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Response {
    pub fn to(mut stream: TcpStream, body: &[u8]) -> Self {
        let mut bytes = Vec::new();
        stream.write_all(body).and_then(|()| stream.read_to_end(&mut bytes)).unwrap();
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let head = String::from_utf8_lossy(&bytes[..end]).to_lowercase();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Self { status, head, body: bytes.split_off(end + 4) }
    }

    /// The value of a command's answer.
    #[track_caller]
    pub fn value(&self) -> Value {
        self.json()["value"].take()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("no JSON in {}", self.head))
    }
}
