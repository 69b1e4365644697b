//! Answers requests from the embedded files. A path is only ever a key in their table.

use std::collections::HashMap;
use std::io::Read;
use std::sync::OnceLock;

use flate2::read::GzDecoder;
use http_body_util::Full;
use hyper::body::{Body, Bytes};
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::{Method, Request, StatusCode};
use percent_encoding::percent_decode_str;

/// The web build: each file's path, with no leading slash, and its bytes as gzip.
pub type WebFiles = &'static [(&'static str, &'static [u8])];

type Response = hyper::Response<Full<Bytes>>;

const PAGE: &str = "index.html";
/// The name of a file in here changes whenever its bytes do.
const HASHED_FOLDER: &str = "assets/";

/// The page may call any device, since the game's host may change.
const POLICY: &str = "default-src 'self' data: blob:; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; worker-src 'self' blob:; connect-src 'self' data: blob: ws:; \
    object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const ALWAYS: [(&str, &str); 5] = [
    // By this the page knows that a game serves it.
    ("server", "Skerry"),
    ("content-security-policy", POLICY),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

const TYPES: [(&str, &str); 12] = [
    ("css", "text/css; charset=utf-8"),
    ("html", "text/html; charset=utf-8"),
    ("ico", "image/x-icon"),
    ("js", "text/javascript; charset=utf-8"),
    ("json", "application/json"),
    ("png", "image/png"),
    ("svg", "image/svg+xml"),
    ("txt", "text/plain; charset=utf-8"),
    ("wasm", "application/wasm"),
    ("webmanifest", "application/manifest+json"),
    ("webp", "image/webp"),
    ("woff2", "font/woff2"),
];

pub(super) struct Site(HashMap<&'static str, File>);

struct File {
    gzip: &'static [u8],
    /// Made for the first client that takes no gzip, and shared by the rest.
    plain: OnceLock<Option<Bytes>>,
}

impl Site {
    pub fn new(files: WebFiles) -> Self {
        let files = files.iter().map(|&(path, gzip)| (path, File { gzip, plain: OnceLock::new() }));
        Self(files.collect())
    }

    pub fn has_page(files: WebFiles) -> bool {
        files.iter().any(|&(path, _)| path == PAGE)
    }

    /// hyper leaves out the body of an answer to HEAD.
    pub fn respond(&self, request: &Request<impl Body>) -> Response {
        let mut response = self.find(request).unwrap_or_else(refusal);
        for (name, value) in ALWAYS {
            set(&mut response, HeaderName::from_static(name), value);
        }
        response
    }

    fn find(&self, request: &Request<impl Body>) -> Result<Response, StatusCode> {
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            return Err(StatusCode::METHOD_NOT_ALLOWED);
        }
        if !request.body().is_end_stream() {
            return Err(StatusCode::PAYLOAD_TOO_LARGE);
        }
        let path = percent_decode_str(request.uri().path()).decode_utf8_lossy();
        let path = path.strip_prefix('/').map(|path| if path.is_empty() { PAGE } else { path });
        let (path, file) =
            path.and_then(|path| self.0.get_key_value(path)).ok_or(StatusCode::NOT_FOUND)?;
        file.respond(path, request.headers())
    }
}

impl File {
    fn respond(&self, path: &str, asked: &HeaderMap) -> Result<Response, StatusCode> {
        let mut response = Response::default();
        let tag = self.tag();
        let is_ours = |known: &str| known == "*" || known.trim_start_matches("W/") == tag;
        if listed(asked, header::IF_NONE_MATCH).any(is_ours) {
            *response.status_mut() = StatusCode::NOT_MODIFIED;
        } else {
            let body = if takes_gzip(asked) {
                set(&mut response, header::CONTENT_ENCODING, "gzip");
                Bytes::from_static(self.gzip)
            } else {
                self.plain().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?
            };
            *response.body_mut() = Full::new(body);
            set(&mut response, header::CONTENT_TYPE, type_of(path));
        }
        let is_hashed = path.starts_with(HASHED_FOLDER);
        let keep = if is_hashed { "max-age=31536000, immutable" } else { "no-cache" };
        set(&mut response, header::CACHE_CONTROL, keep);
        // Weak, because both encodings share it.
        set(&mut response, header::ETAG, &format!("W/{tag}"));
        set(&mut response, header::VARY, "Accept-Encoding");
        Ok(response)
    }

    /// A gzip file ends with the checksum and the length of what it holds.
    fn tag(&self) -> String {
        format!("\"{:016x}\"", self.gzip.last_chunk().map_or(0, |end| u64::from_be_bytes(*end)))
    }

    fn plain(&self) -> Option<Bytes> {
        let unpack = || {
            let mut plain = Vec::new();
            GzDecoder::new(self.gzip).read_to_end(&mut plain).ok().map(|_| plain.into())
        };
        self.plain.get_or_init(unpack).clone()
    }
}

fn refusal(status: StatusCode) -> Response {
    let mut response = Response::new(format!("{status}\n").into());
    *response.status_mut() = status;
    set(&mut response, header::CONTENT_TYPE, "text/plain; charset=utf-8");
    set(&mut response, header::ALLOW, "GET, HEAD");
    if status != StatusCode::NOT_FOUND {
        // Whatever else it sends goes unread.
        set(&mut response, header::CONNECTION, "close");
    }
    response
}

fn set(response: &mut Response, name: HeaderName, value: &str) {
    response.headers_mut().extend(HeaderValue::from_str(value).map(|value| (name, value)));
}

fn type_of(path: &str) -> &'static str {
    let known = TYPES.iter().find(|&&(extension, _)| path.rsplit('.').next() == Some(extension));
    known.map_or("application/octet-stream", |&(_, media_type)| media_type)
}

/// The items of a header that is a list.
fn listed(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn takes_gzip(headers: &HeaderMap) -> bool {
    let verdict_on = |wanted: &str| {
        listed(headers, header::ACCEPT_ENCODING).find_map(|item| {
            let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
            let weight = weight.split_once('=').and_then(|(_, it)| it.trim().parse::<f32>().ok());
            coding.trim().eq_ignore_ascii_case(wanted).then_some(weight != Some(0.0))
        })
    };
    verdict_on("gzip").or_else(|| verdict_on("*")).unwrap_or(false)
}
