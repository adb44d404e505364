//! HTTP: requests in, responses out.

use std::io::{self, Cursor, Read};
use std::mem;
use std::net::SocketAddr;
use std::time::Duration;

use oxhttp::model::header::{
    CACHE_CONTROL, CONNECTION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use oxhttp::model::{Body, HeaderValue, Method, Request, Response, StatusCode};
use oxhttp::{ListeningServer, Server};

use crate::api::Api;
use crate::assets;
use crate::guard::Guard;

const MAX_REQUEST: u64 = hanoi_files::MAX_SOURCE as u64;
const MAX_CONNECTIONS: usize = 64;
/// Longer than a browser keeps an idle connection, so that it is never sent an answer unasked.
const IDLE: Duration = Duration::from_secs(600);
/// The stepper's frame inherits this, and its script and styles are inline.
const POLICY: &str = "default-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";
const TEXT: &str = "text/plain; charset=utf-8";

type Refusal = (StatusCode, String);

pub fn spawn(socket: SocketAddr, guard: Guard, api: Api) -> io::Result<ListeningServer> {
    let respond = move |request: &mut Request<Body>| match answer(request, &guard, &api) {
        Ok((kind, text)) => response(StatusCode::OK, kind, text.into()),
        Err(refusal) => refuse(request, refusal),
    };
    let server = Server::new(respond).bind(socket).with_global_timeout(IDLE);
    server.with_max_concurrent_connections(MAX_CONNECTIONS).spawn()
}

/// The type and the text of the answer.
fn answer(
    request: &mut Request<Body>,
    guard: &Guard,
    api: &Api,
) -> Result<(&'static str, String), Refusal> {
    if !guard.is_own_site(request.headers()) {
        return Err((StatusCode::FORBIDDEN, "The lab answers only its own page.".into()));
    }
    // The page itself is no secret, and a browser cannot send the token when it asks for it.
    if request.method() == Method::GET
        && request.body().len() == Some(0)
        && let Some(asset) = assets::find(request.uri().path())
    {
        return Ok(asset);
    }
    if !guard.has_token(request.headers()) {
        let text =
            "This address has no token, or an old one. Open the one that `hanoi lab` printed.";
        return Err((StatusCode::FORBIDDEN, text.into()));
    }
    if request.method() != Method::POST || request.uri().path() != "/api" {
        return Err((StatusCode::NOT_FOUND, "The lab has no such page.".into()));
    }
    let question = serde_json::from_slice(&read(request.body_mut())?).map_err(bad_request)?;
    // A full disk or a missing Python is an answer for the user, and no fault of the request.
    let answer = api.answer(question);
    let answer =
        answer.unwrap_or_else(|error| serde_json::json!({ "error": format!("{error:#}") }));
    Ok(("application/json", answer.to_string()))
}

fn read(body: &mut Body) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    if body.len().is_none_or(|length| length <= MAX_REQUEST) {
        body.take(MAX_REQUEST + 1).read_to_end(&mut bytes).map_err(bad_request)?;
        if bytes.len() as u64 <= MAX_REQUEST {
            return Ok(bytes);
        }
    }
    let text = format!("A program and its input may have {} KB at most.", MAX_REQUEST >> 10);
    Err((StatusCode::PAYLOAD_TOO_LARGE, text))
}

fn bad_request(error: impl std::error::Error) -> Refusal {
    (StatusCode::BAD_REQUEST, format!("The lab cannot read this request: {error}"))
}

/// The server would read all of the request before it answered, so we take what is left from it.
fn refuse(request: &mut Request<Body>, (status, text): Refusal) -> Response<Body> {
    let close = HeaderValue::from_static("close");
    request.headers_mut().insert(CONNECTION, close.clone());
    let unread = Unread(mem::replace(request.body_mut(), Body::empty()));
    let mut response = response(status, TEXT, Body::from_read(Cursor::new(text).chain(unread)));
    response.headers_mut().insert(CONNECTION, close);
    response
}

/// The rest of a refused request. It adds nothing to the response, and is dropped after it is sent.
struct Unread(Body);

impl Read for Unread {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Ok(0)
    }
}

impl Drop for Unread {
    /// If we hung up on a client that is still sending, it might never see the refusal.
    fn drop(&mut self) {
        let _ = io::copy(&mut (&mut self.0).take(64 * MAX_REQUEST), &mut io::sink());
    }
}

fn response(status: StatusCode, kind: &str, body: Body) -> Response<Body> {
    Response::builder()
        .status(status)
        .header(CONTENT_TYPE, kind)
        .header(CONTENT_SECURITY_POLICY, POLICY)
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(REFERRER_POLICY, "same-origin")
        .header(CACHE_CONTROL, "no-store")
        .body(body)
        .expect("the headers are valid")
}
