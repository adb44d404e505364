//! Linked into a traced Rust program, whose functions are rewritten to call it.
//!
//! It writes the records that `hanoi-trace` reads.

use std::cell::Cell;
use std::fmt::{self, Debug, Display, Write as _};
use std::fs::File;
use std::io::{self, Write as _};
use std::panic::{self, AssertUnwindSafe, Location};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{LazyLock, Once};
use std::{process, thread};

const MARK: &str = "\x10\x02hanoi:";
const MAX_DEPTH: usize = 200;
const MAX_EVENTS: usize = 50_000;
const MAX_VALUE: usize = 80;

static EVENTS: AtomicUsize = AtomicUsize::new(0);
static LINES: AtomicUsize = AtomicUsize::new(0);
/// Whether some thread is inside a traced call. One thread is traced at a time.
static TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_THREADS: AtomicBool = AtomicBool::new(false);
static IS_OFF: AtomicBool = AtomicBool::new(false);

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// How many of the program's own `fmt` methods are open.
    static FORMATTING: Cell<usize> = const { Cell::new(0) };
    /// Whether we are turning a value into text, which can run the program's own code.
    static SHOWING: Cell<bool> = const { Cell::new(false) };
}

/// An argument or a result, by the best means that its type has.
pub enum Shown<'a> {
    Debug(&'a dyn Debug),
    Display(&'a dyn Display),
    Text(&'a str),
}

/// Picks among the three traits below. Method lookup tries the one with the most `&`s first.
#[macro_export]
macro_rules! show {
    ($value:expr) => {{
        #[allow(unused_imports)]
        use $crate::{ByDebug as _, ByDisplay as _, ByNothing as _};
        (&&&$crate::Value(&$value)).hanoi_show()
    }};
}

pub struct Value<'a, T>(pub &'a T);

pub trait ByDebug<'a> {
    fn hanoi_show(&self) -> Shown<'a>;
}

pub trait ByDisplay<'a> {
    fn hanoi_show(&self) -> Shown<'a>;
}

pub trait ByNothing<'a> {
    fn hanoi_show(&self) -> Shown<'a>;
}

impl<'a, T: Debug> ByDebug<'a> for &&Value<'a, T> {
    fn hanoi_show(&self) -> Shown<'a> {
        Shown::Debug(self.0)
    }
}

impl<'a, T: Display> ByDisplay<'a> for &Value<'a, T> {
    fn hanoi_show(&self) -> Shown<'a> {
        Shown::Display(self.0)
    }
}

impl<'a, T> ByNothing<'a> for Value<'a, T> {
    fn hanoi_show(&self) -> Shown<'a> {
        Shown::Text("_")
    }
}

/// One open call. If it is dropped without [`Frame::leave`], a panic is passing through.
pub struct Frame {
    traced: bool,
}

#[track_caller]
pub fn enter(function: &str, line: u32, arguments: &[(&str, Shown)]) -> Frame {
    if is_quiet() {
        return Frame { traced: false };
    }
    listen_for_panics(Location::caller().file());
    if DEPTH.get() == 0 && TAKEN.swap(true, SeqCst) {
        static TOLD: Once = Once::new();
        TOLD.call_once(|| record("threads"));
        return Frame { traced: false };
    }
    if DEPTH.get() == MAX_DEPTH {
        cut("too-deep");
    }
    DEPTH.set(DEPTH.get() + 1);
    let mut call = format!("call\t{line}\t{function}");
    for (name, value) in arguments {
        call += &format!("\t{name}\t{}", text(value));
    }
    event(&call);
    Frame { traced: true }
}

/// Runs a function's body, which is a closure so that `return` and `?` come back to us.
pub fn run<T>(body: impl FnOnce() -> T) -> T {
    body()
}

impl Frame {
    pub fn leave(mut self, result: Option<Shown>) {
        if self.traced {
            let result = result.map(|value| format!("\t{}", text(&value)));
            self.close(&format!("return{}", result.unwrap_or_default()));
        }
    }

    fn close(&mut self, how: &str) {
        event(how);
        self.traced = false;
        DEPTH.set(DEPTH.get() - 1);
        TAKEN.store(DEPTH.get() > 0, SeqCst);
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        if self.traced {
            self.close("raise\ta panic");
        }
    }
}

#[track_caller]
pub fn line(number: u32) {
    if LINES.load(SeqCst) > MAX_EVENTS || is_quiet() || (DEPTH.get() == 0 && TAKEN.load(SeqCst)) {
        return;
    }
    listen_for_panics(Location::caller().file());
    match LINES.fetch_add(1, SeqCst) {
        MAX_EVENTS => record("no-more-lines"),
        _ => record(&format!("line\t{number}")),
    }
}

/// Held by the program's own `fmt` methods, which would put calls in the middle of every print.
pub struct Formatting(());

pub fn formatting() -> Formatting {
    if SHOWING.get() && FORMATTING.get() == MAX_DEPTH {
        panic::resume_unwind(Box::new("this `fmt` never ends, and the program may never call it"));
    }
    if SHOWING.get() && FORMATTING.get() == 0 {
        record("mute");
    }
    FORMATTING.set(FORMATTING.get() + 1);
    Formatting(())
}

impl Drop for Formatting {
    fn drop(&mut self) {
        FORMATTING.set(FORMATTING.get() - 1);
    }
}

/// Tells us never to wait for the lock on standard output: its holder may be waiting for us.
pub fn has_threads() {
    HAS_THREADS.store(true, SeqCst);
}

/// From here on nothing is recorded, and there are no limits.
pub fn switch_off() {
    IS_OFF.store(true, SeqCst);
}

fn is_quiet() -> bool {
    IS_OFF.load(SeqCst) || SHOWING.get() || FORMATTING.get() > 0 || thread::panicking()
}

fn listen_for_panics(file: &'static str) {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if SHOWING.get() {
                return;
            }
            let place = panic.location().filter(|place| place.file() == file);
            let line = place.map(|place| place.line().to_string()).unwrap_or_default();
            let payload = panic.payload();
            let message = payload.downcast_ref::<String>().map(String::as_str);
            let message = message.or(payload.downcast_ref::<&str>().copied());
            let message = message.unwrap_or("no message").replace(char::is_control, " ");
            record(&format!("error\t{line}\tThe program panicked: {message}"));
            usual(panic);
        }));
    });
}

/// Text that refuses to grow past the limit, so that a huge or circular value costs little.
struct Short(Vec<char>);

impl fmt::Write for Short {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for c in text.chars() {
            if self.0.len() == MAX_VALUE {
                self.0[MAX_VALUE - 1] = '…';
                return Err(fmt::Error);
            }
            self.0.push(if c.is_control() { ' ' } else { c });
        }
        Ok(())
    }
}

fn text(value: &Shown) -> String {
    let mut short = Short(Vec::new());
    SHOWING.set(true);
    let written = panic::catch_unwind(AssertUnwindSafe(|| match value {
        Shown::Debug(value) => write!(short, "{value:?}"),
        Shown::Display(value) => write!(short, "{value}"),
        Shown::Text(text) => short.write_str(text),
    }));
    SHOWING.set(false);
    let is_shown = matches!(written, Ok(Ok(()))) || short.0.len() == MAX_VALUE;
    if is_shown { short.0.into_iter().collect() } else { "_".into() }
}

fn event(fields: &str) {
    if EVENTS.fetch_add(1, SeqCst) == MAX_EVENTS {
        cut("too-long");
    }
    record(fields);
}

fn cut(reason: &str) -> ! {
    record(reason);
    process::exit(1)
}

fn record(fields: &str) {
    static OUTPUT: LazyLock<File> = LazyLock::new(|| {
        #[cfg(unix)]
        let copy = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
        #[cfg(windows)]
        let copy = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
        copy.expect("standard output is open").into()
    });
    // If a write fails, then `hanoi` has gone, and there is nobody to tell.
    if !HAS_THREADS.load(SeqCst) {
        let _ = io::stdout().flush();
    }
    let _ = (&*OUTPUT).write_all(format!("{MARK}{fields}\n").as_bytes());
}
