//! Sees how an answer's calls nest, and can cut the inner ones short. Only `hanoi` uses this.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

static IS_ON: AtomicBool = AtomicBool::new(false);
static CALLS: Mutex<Calls> =
    Mutex::new(Calls { cut_at: None, is_true: false, open: Vec::new(), nesting: 0, most: [0; 3] });

struct Calls {
    /// A function that is open this many times returns at once.
    cut_at: Option<usize>,
    is_true: bool,
    /// For each function, how many calls of it each of its open calls has led to.
    open: Vec<Vec<usize>>,
    nesting: usize,
    /// The depth of a recursive call, the open calls of one function, and the branches of one call.
    most: [usize; 3],
}

fn calls() -> MutexGuard<'static, Calls> {
    CALLS.lock().expect("a panic ends the program")
}

pub(crate) fn begin(mode: &str) {
    IS_ON.store(mode == "watch" || mode.starts_with("cut"), Relaxed);
    let mut calls = calls();
    calls.cut_at = mode.split(' ').nth(1).and_then(|open| open.parse().ok());
    calls.is_true = mode.split(' ').nth(2) == Some("1");
}

pub(crate) fn report() {
    if IS_ON.load(Relaxed) {
        let [depth, open, branches] = std::mem::take(&mut calls().most);
        crate::record('w', &format!("{depth} {open} {branches}"));
    }
}

/// One call, which is open until this is dropped.
pub struct Call {
    function: Option<usize>,
    is_cut: bool,
}

impl Call {
    pub fn of(function: usize) -> Call {
        if !IS_ON.load(Relaxed) {
            return Call { function: None, is_cut: false };
        }
        let Calls { cut_at, open, nesting, most, .. } = &mut *calls();
        open.resize(open.len().max(function + 1), Vec::new());
        let (open, [depth, most_open, branches]) = (&mut open[function], most);
        *nesting += 1;
        if let Some(made) = open.last_mut() {
            *made += 1;
            (*depth, *branches) = (*nesting.max(depth), *made.max(branches));
        }
        open.push(0);
        *most_open = open.len().max(*most_open);
        Call { function: Some(function), is_cut: *cut_at == Some(open.len() - 1) }
    }

    pub fn is_cut(&self) -> bool {
        self.is_cut
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        if let Some(function) = self.function {
            let mut calls = calls();
            calls.open[function].pop();
            calls.nesting -= 1;
        }
    }
}

/// For a call that is cut, and has nothing that it could return.
pub fn give_up() -> ! {
    std::process::exit(1)
}

/// What a cut call returns. Rust takes the method that needs the fewest `&` removed, so a number
/// or a `bool` is `Varied`, another type has its default, and the rest have nothing.
#[macro_export]
macro_rules! stand_in {
    ($kind:ty) => {{
        use $crate::watch::{Lacking as _, Usual as _, Varied as _};
        (&&&$crate::watch::StandIn::<$kind>(::std::marker::PhantomData)).value()
    }};
}

pub struct StandIn<T>(pub PhantomData<T>);

pub trait Varied<T> {
    fn value(&self) -> T;
}

impl<T: From<bool> + Copy> Varied<T> for &&StandIn<T> {
    fn value(&self) -> T {
        T::from(calls().is_true)
    }
}

pub trait Usual<T> {
    fn value(&self) -> T;
}

impl<T: Default> Usual<T> for &StandIn<T> {
    fn value(&self) -> T {
        T::default()
    }
}

pub trait Lacking<T> {
    fn value(&self) -> T {
        give_up()
    }
}

impl<T> Lacking<T> for StandIn<T> {}
