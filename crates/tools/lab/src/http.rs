//! HTTP for one user: one request for each connection, and a thread for each.
//!
//! A browser sends every program on 127.0.0.1 the cookies of all the others, so a request's head
//! can be larger than the small server libraries allow.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

const MAX_CONNECTIONS: usize = 64;
/// More than all the cookies that a browser keeps for one host.
const MAX_HEAD: u64 = 1 << 20;
/// The most that is read, and thrown away, of a request that has been refused.
const MAX_UNREAD: u64 = 32 << 20;
const PATIENCE: Duration = Duration::from_secs(60);
/// The stepper's frame inherits this policy, and its script and styles are inline.
const HEADERS: &str = "Content-Security-Policy: default-src 'self' 'unsafe-inline'; \
                       img-src 'self' data:; base-uri 'none'; form-action 'none'; \
                       frame-ancestors 'none'\r\n\
                       X-Content-Type-Options: nosniff\r\n\
                       Referrer-Policy: same-origin\r\n\
                       Cache-Control: no-store\r\n\
                       Connection: close\r\n";

pub const TEXT: &str = "text/plain; charset=utf-8";

pub struct Request<'a> {
    pub method: &'a str,
    pub path: &'a str,
    headers: &'a [httparse::Header<'a>],
    body: &'a mut dyn Read,
}

pub struct Response {
    pub status: u16,
    pub kind: &'static str,
    pub body: String,
}

impl Response {
    pub fn refusal(status: u16, reason: impl Into<String>) -> Response {
        Response { status, kind: TEXT, body: reason.into() }
    }
}

impl Request<'_> {
    /// Each value that was sent under `name`.
    pub fn header(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.headers.iter().filter(move |it| it.name.eq_ignore_ascii_case(name));
        named.map(|it| str::from_utf8(it.value).unwrap_or_default())
    }

    /// The body, unless it is said to be longer than `limit`.
    pub fn read(&mut self, limit: usize) -> Result<Vec<u8>, Response> {
        let length = self.header("content-length").next().and_then(|it| it.parse().ok());
        let length: usize = length.ok_or(Response::refusal(411, "The request has no length."))?;
        if length > limit {
            let reason = format!("That is too large: the lab takes {} MB at most.", limit >> 20);
            return Err(Response::refusal(413, reason));
        }
        let mut bytes = vec![0; length];
        let read = self.body.read_exact(&mut bytes);
        read.map(|()| bytes).map_err(|_| Response::refusal(400, "The request was cut short."))
    }
}

pub fn serve(listener: &TcpListener, respond: &(dyn Fn(Request) -> Response + Sync)) {
    let open = &AtomicUsize::new(0);
    thread::scope(|scope| {
        for stream in listener.incoming().flatten().filter(|_| open.load(SeqCst) < MAX_CONNECTIONS)
        {
            open.fetch_add(1, SeqCst);
            scope.spawn(move || {
                // A browser that has gone away needs no answer.
                let _ = exchange(&stream, respond);
                open.fetch_sub(1, SeqCst);
            });
        }
    });
}

fn exchange(mut stream: &TcpStream, respond: &dyn Fn(Request) -> Response) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let (mut reader, mut head) = (BufReader::new(stream), Vec::new());
    let mut limited = reader.by_ref().take(MAX_HEAD);
    while limited.read_until(b'\n', &mut head)? > "\r\n".len() {}

    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut parsed = httparse::Request::new(&mut headers);
    let is_whole = parsed.parse(&head).is_ok_and(|it| it.is_complete());
    let Response { status, kind, body } = match (parsed.method, parsed.path) {
        (Some(method), Some(target)) if is_whole => {
            let path = target.split('?').next().unwrap_or(target);
            respond(Request { method, path, headers: parsed.headers, body: &mut reader })
        }
        _ => Response::refusal(400, "The lab cannot read this request."),
    };
    let length = body.len();
    let head =
        format!("HTTP/1.1 {status} \r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n");
    stream.write_all([&head, HEADERS, "\r\n", &body].concat().as_bytes())?;
    stream.shutdown(Shutdown::Write)?;
    // If we hung up on a client that is still sending, it might never see the refusal.
    io::copy(&mut reader.take(MAX_UNREAD), &mut io::sink()).map(drop)
}
