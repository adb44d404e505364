//! Linked into a traced Rust program, whose functions are rewritten to call it.
//!
//! It writes the records that `hanoi-trace` reads.

use std::any::type_name;
use std::cell::{Cell, RefCell};
use std::fmt::{self, Debug, Display, Write as _};
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write as _};
use std::panic::{self, AssertUnwindSafe, Location};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{LazyLock, Once};
use std::{mem, ptr, thread};

const MARK: &str = "\x10\x02hanoi:";
const MAX_DEPTH: usize = 200;
const MAX_EVENTS: usize = 50_000;
const MAX_BYTES: usize = 12 << 20;
/// Past this, lines and variables are no longer followed.
const MAX_FOLLOWED_BYTES: usize = 5 << 20;
/// The most bytes of a value, while variables are followed and afterwards.
const MAX_TEXT: usize = 2500;
const SHORT_TEXT: usize = 160;
/// Our calls make each frame larger, so the usual 8 MB would end a recursion too soon.
const STACK: usize = 96 << 20;

static EVENTS: AtomicUsize = AtomicUsize::new(0);
static LINES: AtomicUsize = AtomicUsize::new(0);
static BYTES: AtomicUsize = AtomicUsize::new(0);
static IS_FOLLOWING: AtomicBool = AtomicBool::new(true);
/// Whether some thread is inside a traced call. One thread is traced at a time.
static TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_THREADS: AtomicBool = AtomicBool::new(false);
static IS_OFF: AtomicBool = AtomicBool::new(false);

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static IS_MAIN: Cell<bool> = const { Cell::new(false) };
    /// Those that are in scope, in all the open calls.
    static VARIABLES: RefCell<Vec<Variable>> = const { RefCell::new(Vec::new()) };
    /// How many of the program's own `fmt` methods are open.
    static FORMATTING: Cell<usize> = const { Cell::new(0) };
    /// Whether we are turning a value into text, which can run the program's own code.
    static SHOWING: Cell<bool> = const { Cell::new(false) };
}

/// A value, by the best means that its type has.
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

/// Where a value is, by which we know it under another name, and what its type allows.
#[derive(Clone, Copy)]
pub struct Place {
    key: u64,
    /// Whether it is too small to share, and no assignment can change it.
    is_plain: bool,
    /// Whether a call that is given it may change it, or take it away.
    can_escape: bool,
    /// Whether a change to it can be seen outside the call.
    is_borrow: bool,
}

/// The place of a `variable`, whose value is `target` or refers to it.
pub fn place<V, T: ?Sized>(_variable: &V, target: &T, can_change: bool) -> Place {
    let (address, size) = (ptr::from_ref(target).cast::<()>().addr(), size_of_val(target));
    locate(address, size, [type_name::<V>(), type_name::<T>()], mem::needs_drop::<V>(), can_change)
}

/// Not generic, so that each program has less to compile.
fn locate(address: usize, size: usize, types: [&str; 2], owns: bool, can_change: bool) -> Place {
    let is_borrow = types[0].contains("&mut ");
    let is_fixed = !(can_change || owns || is_borrow);
    let is_plain =
        size == 0 || is_fixed && (size <= 8 && !types[1].starts_with('[') || types[1] == "str");
    // A struct shares its address with its first field. An array is one with its whole slice.
    let kind = types[1].split([';', ']']).next();
    let mut hasher = DefaultHasher::new();
    (address, size, kind).hash(&mut hasher);
    Place { key: hasher.finish(), is_plain, can_escape: owns || is_borrow, is_borrow }
}

/// Records a variable: `see!(SLOT, "name", name, target, can_change)`.
#[macro_export]
macro_rules! see {
    ($slot:expr, $name:expr, $variable:expr, $target:expr, $can_change:expr) => {
        if $crate::is_on() {
            let place = $crate::place(&$variable, &$target, $can_change);
            $crate::set($slot, $name, place, $crate::show!($variable))
        }
    };
}

/// A function's variables have the slots from 0, in the order in which they come into scope.
struct Variable {
    depth: usize,
    slot: usize,
    name: &'static str,
    place: Place,
    /// How a record names its value.
    field: String,
}

/// Statics have the slots from here.
pub const STATICS: usize = 1 << 20;

/// Runs the program's `main`.
pub fn main(main: fn() -> ExitCode) -> ExitCode {
    let thread = thread::Builder::new().name("main".into()).stack_size(STACK);
    let body = move || {
        IS_MAIN.set(true);
        main()
    };
    thread.spawn(body).map_or_else(|_| body(), |it| it.join().unwrap_or(ExitCode::from(101)))
}

/// One call. If it is dropped without [`Frame::leave`], a panic is passing through.
pub struct Frame {
    /// Of its caller.
    depth: usize,
}

pub fn frame() -> Frame {
    Frame { depth: DEPTH.get() }
}

/// Each argument has its name, its place unless it is a function, and its value.
#[track_caller]
pub fn enter(function: &str, line: u32, arguments: &[(&'static str, Option<Place>, Shown)]) {
    if is_quiet() {
        return;
    }
    listen_for_panics(Location::caller().file());
    if DEPTH.get() == 0 && TAKEN.swap(true, SeqCst) {
        static TOLD: Once = Once::new();
        return TOLD.call_once(|| record("threads"));
    }
    if DEPTH.get() == MAX_DEPTH {
        return cut("too-deep");
    }
    DEPTH.set(DEPTH.get() + 1);
    let mut call = format!("call\t{line}\t{function}");
    let mut is_partial = false;
    for (slot, &(name, place, ref value)) in arguments.iter().enumerate() {
        let text = text(value);
        let field = place.map_or_else(|| format!("'{text}"), |place| field(place, &text));
        let is_borrow = place.is_some_and(|place| place.is_borrow);
        is_partial |= is_borrow && is_partial_text(&text);
        let is_owned = place.is_some_and(|place| place.can_escape) && !is_borrow;
        call += &format!("\t{name}\t{}\t{field}", if is_owned { "o" } else { "" });
        if let Some(place) = place {
            remember(Variable { depth: DEPTH.get(), slot, name, place, field });
        }
    }
    event(&call);
    if is_partial {
        unseen();
    }
}

/// Runs a function's body, which is a closure so that `return` and `?` come back to us.
pub fn run<T>(body: impl FnOnce() -> T) -> T {
    body()
}

impl Frame {
    pub fn leave(&self, result: Option<Shown>) {
        if self.is_open() {
            let result = result.map(|value| format!("\t~{}", text(&value)));
            self.close(&format!("return{}", result.unwrap_or_default()));
        }
    }

    fn is_open(&self) -> bool {
        is_on() && DEPTH.get() > self.depth
    }

    fn close(&self, how: &str) {
        event(how);
        with_variables(|all| all.retain(|variable| variable.depth <= self.depth));
        DEPTH.set(self.depth);
        TAKEN.store(self.depth > 0, SeqCst);
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        if self.is_open() {
            self.close("raise\t'a panic");
        }
    }
}

/// The line is about to run, with this many of the function's slots in scope.
#[track_caller]
pub fn line(number: u32, in_scope: usize) {
    if !is_following() {
        return;
    }
    listen_for_panics(Location::caller().file());
    if LINES.fetch_add(1, SeqCst) == MAX_EVENTS || BYTES.load(SeqCst) > MAX_FOLLOWED_BYTES {
        IS_FOLLOWING.store(false, SeqCst);
        return record("no-more-lines");
    }
    let depth = DEPTH.get();
    with_variables(|all| {
        let has_ended = |it: &Variable| it.depth == depth && (in_scope..STATICS).contains(&it.slot);
        while let Some(place) = all.iter().rposition(has_ended) {
            let name = all.remove(place).name;
            match all.iter().rfind(|it| (it.depth, it.name) == (depth, name)) {
                Some(shadowed) => record(&format!("set\t{depth}\t{name}\t{}", shadowed.field)),
                None => record(&format!("forget\t{depth}\t{name}")),
            }
        }
    });
    record(&format!("line\t{number}"));
}

pub fn set(slot: usize, name: &'static str, place: Place, value: Shown) {
    if is_following_variables() {
        let depth = if slot >= STATICS { 0 } else { DEPTH.get() };
        let text = text(&value);
        let field = field(place, &text);
        record(&format!("set\t{depth}\t{name}\t{field}"));
        remember(Variable { depth, slot, name, place, field });
        if place.is_borrow && is_partial_text(&text) {
            unseen();
        }
    }
}

/// The next statement may change this variable.
pub fn lend(slot: usize) {
    lend_if(slot, |_| true);
}

/// The next statement hands this variable on, which does nothing to one that is only copied.
pub fn pass(slot: usize) {
    lend_if(slot, |place| place.can_escape);
}

fn lend_if(slot: usize, may_change: fn(Place) -> bool) {
    if is_following_variables() {
        let depth = if slot >= STATICS { 0 } else { DEPTH.get() };
        with_variables(|all| match all.iter().rfind(|it| (it.depth, it.slot) == (depth, slot)) {
            Some(it) if may_change(it.place) => record(&format!("lend\t{:x}", it.place.key)),
            None if slot >= STATICS => record("unseen"),
            _ => {}
        });
    }
}

/// The last statement was a call of `function`, and nothing more.
pub fn dropped(function: &str) {
    if is_following() {
        record(&format!("dropped\t{function}"));
    }
}

/// The running function may read or change something that we do not follow.
pub fn unseen() {
    if is_following() {
        record("unseen");
    }
}

fn remember(mut new: Variable) {
    // What is at a place may change before a shadowed variable is named again.
    if new.field.starts_with('@') {
        new.field = format!("@{:x}", new.place.key);
    }
    with_variables(|all| {
        match all
            .iter_mut()
            .rfind(|it| (it.depth, it.slot, it.name) == (new.depth, new.slot, new.name))
        {
            Some(old) => *old = new,
            None => all.push(new),
        }
    });
}

/// Does nothing in the destructor of a thread-local value, if ours has gone already.
fn with_variables(action: impl FnOnce(&mut Vec<Variable>)) {
    let _ = VARIABLES.try_with(|all| action(&mut all.borrow_mut()));
}

fn field(Place { key, is_plain, .. }: Place, text: &str) -> String {
    // What is in a cell can change through any other name for it.
    let has_cell = text.contains("Cell {") || text.contains("Mutex {");
    match (has_cell, is_plain) {
        (true, _) => format!("@{key:x}?{text}"),
        (false, true) => format!("~{text}"),
        (false, false) => format!("@{key:x}~{text}"),
    }
}

fn is_partial_text(text: &str) -> bool {
    text == "_" || text.ends_with('…')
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

pub fn is_on() -> bool {
    !IS_OFF.load(SeqCst)
}

fn is_quiet() -> bool {
    !is_on() || SHOWING.get() || FORMATTING.get() > 0 || thread::panicking()
}

fn is_following() -> bool {
    !is_quiet() && IS_FOLLOWING.load(SeqCst) && (DEPTH.get() > 0 || !TAKEN.load(SeqCst))
}

/// A call that was left out, on a second thread, has no frame for its variables.
fn is_following_variables() -> bool {
    is_following() && (DEPTH.get() > 0 || IS_MAIN.get())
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
struct Short {
    text: String,
    room: usize,
}

impl fmt::Write for Short {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for c in text.chars() {
            if self.text.len() >= self.room {
                return Err(fmt::Error);
            }
            self.text.push(if c.is_control() { ' ' } else { c });
        }
        Ok(())
    }
}

fn text(value: &Shown) -> String {
    let room = if IS_FOLLOWING.load(SeqCst) { MAX_TEXT } else { SHORT_TEXT };
    let mut short = Short { text: String::new(), room };
    SHOWING.set(true);
    let written = panic::catch_unwind(AssertUnwindSafe(|| match value {
        Shown::Debug(value) => write!(short, "{value:?}"),
        Shown::Display(value) => write!(short, "{value}"),
        Shown::Text(text) => short.write_str(text),
    }));
    SHOWING.set(false);
    match written {
        Ok(Ok(())) => short.text,
        _ if short.text.len() >= room => short.text + "…",
        _ => "_".into(),
    }
}

fn event(fields: &str) {
    if EVENTS.fetch_add(1, SeqCst) == MAX_EVENTS || BYTES.load(SeqCst) > MAX_BYTES {
        cut("too-long");
    } else {
        record(fields);
    }
}

/// The program goes on, and only a panic is still recorded.
fn cut(reason: &str) {
    record(reason);
    switch_off();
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
    BYTES.fetch_add(MARK.len() + fields.len() + 1, SeqCst);
    let _ = (&*OUTPUT).write_all(format!("{MARK}{fields}\n").as_bytes());
}
