//! Lets in only the page that was opened at the printed address. These are photos of children.

use std::io;

use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, Uri};

const TOKEN_BYTES: usize = 16;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
    img-src 'self' blob: data:; media-src blob:; connect-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("cache-control", "no-store"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

/// The server's check on each request. Its token is the first step of every path, so the page's own
/// relative links carry it.
pub struct Guard {
    token: String,
    port: u16,
}

impl Guard {
    pub fn new(port: u16) -> io::Result<Self> {
        let mut random = [0; TOKEN_BYTES];
        getrandom::fill(&mut random).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self { token: random.map(|byte| format!("{byte:02x}")).concat(), port })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    /// The rest of a request's path after the secret token, if the request is allowed.
    pub fn admit<'a>(&self, uri: &'a Uri, headers: &HeaderMap) -> Option<&'a str> {
        let all = |name| headers.get_all(name).iter().map(|value| value.to_str().unwrap_or(""));
        // A name that someone has pointed at this computer is not ours.
        let mut hosts = all(header::HOST).chain(uri.authority().map(|host| host.as_str()));
        let is_at_home = headers.contains_key(header::HOST) && hosts.all(|it| self.is_own(it));
        let is_from_home = all(header::ORIGIN)
            .all(|origin| origin.strip_prefix("http://").is_some_and(|host| self.is_own(host)));
        let (token, rest) = uri.path().strip_prefix('/')?.split_at_checked(self.token.len())?;
        let has_token = is_same(token, &self.token) && (rest.is_empty() || rest.starts_with('/'));
        (is_at_home && is_from_home && has_token).then_some(rest)
    }

    fn is_own(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string()
    }
}

/// Sets the security headers that every response has.
pub fn secure(headers: &mut HeaderMap) {
    for (name, value) in HEADERS {
        headers.insert(HeaderName::from_static(name), HeaderValue::from_static(value));
    }
}

/// Compares two equally long tokens in constant time, so that the time tells nothing.
fn is_same(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).fold(0, |difference, (a, b)| difference | (a ^ b)) == 0
}
