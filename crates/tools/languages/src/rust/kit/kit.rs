//! What the exercises share: pegs, moves, and the way that results reach `hanoi`.
//!
//! You need only [`Peg`] and [`Move`]. Nothing in this folder is handed in.

pub mod values;
pub mod watch;

use std::io::{self, Write};
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fmt, panic, process, thread};

/// One of the three pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Peg {
    A,
    B,
    C,
}

impl Peg {
    /// The pegs from left to right.
    pub const ALL: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

    /// This peg's place in [`Peg::ALL`]: 0, 1 or 2.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The peg that is neither this one nor `other`. It panics if the two are the same.
    #[track_caller]
    pub fn third(self, other: Peg) -> Peg {
        assert!(self != other, "`third` needs two different pegs, but both are {self}");
        Peg::ALL[3 - self.index() - other.index()]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["A", "B", "C"][self.index()])
    }
}

impl FromStr for Peg {
    type Err = ();

    fn from_str(name: &str) -> Result<Peg, ()> {
        match name {
            "A" | "a" => Ok(Peg::A),
            "B" | "b" => Ok(Peg::B),
            "C" | "c" => Ok(Peg::C),
            _ => Err(()),
        }
    }
}

/// One disk going from one peg to another. Disk 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub disk: u32,
    pub from: Peg,
    pub to: Peg,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move disk {} from {} to {}", self.disk, self.from, self.to)
    }
}

/// Lists within lists, to any depth: `[1, [2, 3], []]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nested<T> {
    Item(T),
    List(Vec<Nested<T>>),
}

/// The input of one case, written as a call: `solve(3, A, [B, C]).take(5)`.
pub struct Case<'a> {
    function: &'a str,
    rest: &'a str,
}

impl<'a> Case<'a> {
    /// The name before the brackets.
    pub fn function(&self) -> &'a str {
        self.function
    }

    /// All `count` arguments.
    pub fn values(&self, count: usize) -> Vec<values::Value> {
        values::arguments(self.rest, count)
    }

    /// The next argument.
    #[allow(clippy::should_implement_trait)] // Each argument can have its own type.
    pub fn next<T: FromStr>(&mut self) -> T {
        let word = self.word();
        self.parse(word)
    }

    /// The next argument, or `default` if there are no more.
    pub fn next_or<T: FromStr>(&mut self, default: T) -> T {
        match self.word() {
            "" => default,
            word => self.parse(word),
        }
    }

    /// The next list in square brackets.
    pub fn list<T: FromStr>(&mut self) -> Vec<T> {
        let Some((before, rest)) = self.rest.split_once(']') else {
            refuse("a list in [ ] is missing")
        };
        self.rest = rest;
        let mut items = Case { rest: before, ..*self };
        let mut list = Vec::new();
        while let word = items.word()
            && !word.is_empty()
        {
            list.push(self.parse(word));
        }
        list
    }

    /// The next text in double quotes.
    pub fn text(&mut self) -> String {
        let quoted = self.rest.split_once('"').and_then(|(_, rest)| rest.split_once('"'));
        let Some((text, rest)) = quoted else { refuse("a text in \" \" is missing") };
        self.rest = rest;
        text.to_owned()
    }

    /// The next argument, which may be a list, and hold lists. Its items may be in double quotes.
    pub fn nested<T: FromStr>(&mut self) -> Nested<T> {
        let after_name = self.rest.strip_prefix(self.function).filter(|it| it.starts_with('('));
        self.rest = after_name.unwrap_or(self.rest).trim_start_matches([' ', ',', '(']);
        if self.rest.starts_with('"') {
            let text = self.text();
            return Nested::Item(self.parse(&text));
        }
        let Some(inside) = self.rest.strip_prefix('[') else { return Nested::Item(self.next()) };
        self.rest = inside;
        let mut items = Vec::new();
        loop {
            if let Some(rest) = self.rest.trim_start_matches([' ', ',', ')']).strip_prefix(']') {
                self.rest = rest;
                return Nested::List(items);
            }
            items.push(self.nested());
        }
    }

    /// The next word, passing over the names of calls, as in `Some(` and `.take(`.
    fn word(&mut self) -> &'a str {
        let is_gap = |c: char| " ,()[]".contains(c);
        let text = self.rest.trim_start_matches(is_gap);
        let word;
        (word, self.rest) = text.split_at(text.find(is_gap).unwrap_or(text.len()));
        if self.rest.starts_with('(') { self.word() } else { word }
    }

    fn parse<T: FromStr>(&self, word: &str) -> T {
        match word.parse() {
            Ok(value) => value,
            Err(_) if word.is_empty() => refuse("an argument is missing"),
            Err(_) => refuse(&format!("{word:?} does not belong where it is")),
        }
    }
}

/// Ends the program, as the input is not one that the check can read.
fn refuse(reason: &str) -> ! {
    assert!(SECRET.get().is_none(), "the check cannot read its input: {reason}");
    let program = PathBuf::from(env::args_os().next().unwrap_or_default());
    let name = program.file_stem().unwrap_or_default().display();
    std::eprintln!("error: these arguments do not fit {name}: {reason}. For example:\n");
    std::eprintln!("    cargo run --bin {name} -- {}", quoted(EXAMPLE.wait()));
    process::exit(2)
}

/// `text` as one argument for a shell.
fn quoted(text: &str) -> String {
    if text.contains('"') { format!("'{text}'") } else { format!("\"{text}\"") }
}

/// Tells `hanoi` to start its clock again, for the next case.
const LAP: char = '\x1d';
/// The word that starts every record, if `hanoi` is running us. If not, a person is.
static SECRET: OnceLock<String> = OnceLock::new();
/// An input that fits, for a person who gives one that does not.
static EXAMPLE: OnceLock<&str> = OnceLock::new();
/// How many bytes of debug prints this case has made.
static PRINTED: AtomicUsize = AtomicUsize::new(0);

/// Calls `check` for each case: those from `hanoi`, the one on the command line, or `example`.
pub fn run(check: fn(&mut Case), example: &'static str, stack_kb: usize) {
    EXAMPLE.get_or_init(|| example);
    let mut inputs = env::args().skip(1).collect::<Vec<_>>().join(" ");
    if inputs == "--check" {
        let mut first = String::new();
        io::stdin().read_line(&mut first).expect("the first line is text");
        let (secret, mode) = first.trim().split_once(' ').expect("it has a secret and a mode");
        SECRET.get_or_init(|| secret.to_owned());
        watch::begin(mode);
        inputs = io::read_to_string(io::stdin()).expect("the cases are text");
        panic::set_hook(Box::new(|panic| {
            // Text that `hanoi` inserts moves the columns, but not the lines.
            let place = panic.location().map(|it| format!("{}:{}", it.file(), it.line()));
            let said = panic.to_string();
            let message = said.split_once('\n').unwrap_or_default().1;
            record('!', &format!("panicked at {}:\n{message}", place.unwrap_or_default()));
            process::exit(101);
        }));
    } else if inputs.is_empty() {
        inputs += example;
        std::eprintln!("{inputs}");
    }
    let work = move || {
        lap('-');
        for input in inputs.lines() {
            let function = input.split_once('(').map_or("", |(name, _)| name);
            PRINTED.store(0, Relaxed);
            check(&mut Case { function, rest: input });
            watch::report();
            lap('.');
        }
    };
    let worker = thread::Builder::new().stack_size(stack_kb << 10).spawn(work);
    if worker.expect("a thread can start").join().is_err() {
        process::exit(101);
    }
}

/// Gives one line of a case's result.
pub fn report<T: fmt::Display>(result: T) {
    if SECRET.get().is_some() { record('=', &result) } else { std::println!("{result}") }
}

/// Sets a message to `hanoi` between two control characters, apart from anything that you print.
fn record(tag: char, text: &dyn fmt::Display) {
    std::print!("\x1e{}{tag}{text}\x1f", SECRET.wait());
}

fn lap(tag: char) {
    if SECRET.get().is_some() {
        record(tag, &LAP);
        io::stdout().flush().expect("hanoi is listening");
    }
}

/// Makes a debug print. Far more than anyone would read shrink to a dot each, so that they are
/// too cheap to fail a right answer.
pub fn note(text: fmt::Arguments) {
    const MOST: usize = 16 << 10;
    if SECRET.get().is_some() && PRINTED.load(Relaxed) > MOST {
        let _ = io::stdout().write_all(b".");
    } else {
        let text: String = text.to_string().chars().take(MOST + 1).collect();
        PRINTED.fetch_add(text.len(), Relaxed);
        std::print!("{text}");
    }
}
