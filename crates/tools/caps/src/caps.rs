//! The caps, and the values of the flags that set them.

use std::time::Duration;

const KB: u64 = 1 << 10;
const MB: u64 = 1 << 20;
const GB: u64 = 1 << 30;

/// What a program and its children may use, between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caps {
    /// Processor time, which does not grow when the machine is busy.
    pub time: Duration,
    /// Bytes of resident memory. Address space is free: Java, Node and .NET reserve gigabytes.
    pub memory: u64,
    /// Bytes of standard output and standard error together.
    pub output: u64,
    /// How many times the program may start its clocks again, by printing [`Caps::LAP`].
    pub laps: u32,
    /// More time for the first lap, and more memory, for a runtime's own use. No message counts them.
    pub start_up: Duration,
    pub overhead: u64,
}

/// The cap that a program passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Time,
    /// It spent longer than [`Caps::waiting`] asleep or blocked.
    Waiting,
    Memory,
    Output,
    /// It wrote more than [`Caps::files`] in its scratch folder.
    Files,
}

impl Caps {
    /// The byte with which a program says that it has finished one of several jobs.
    pub const LAP: u8 = 0x1d;

    /// Whether the user can raise a cap. The site has no flags.
    pub const HAVE_FLAGS: bool = !cfg!(target_family = "wasm");

    /// Room for a runtime that compiles the program first: 10 s, 512 MB, and 32 MB of output.
    pub const DEFAULT: Caps = Caps {
        time: Duration::from_secs(10),
        memory: 512 * MB,
        output: 32 * MB,
        laps: 0,
        start_up: Duration::ZERO,
        overhead: 0,
    };

    /// These caps, with any that the user gave in their place.
    pub fn with(self, time: Option<Duration>, memory: Option<u64>, output: Option<u64>) -> Caps {
        Caps {
            time: time.unwrap_or(self.time),
            memory: memory.unwrap_or(self.memory),
            output: output.unwrap_or(self.output),
            ..self
        }
    }

    /// How long a program may do nothing. Queueing for a busy processor does not count.
    pub fn waiting(&self) -> Duration {
        self.time * 2 + Duration::from_secs(5)
    }

    /// How many bytes of files a program may write.
    pub fn files(&self) -> u64 {
        self.output.saturating_mul(4)
    }

    /// The value of one cap, for people: `2 s`, `512 MB`.
    pub fn amount(&self, cap: Cap) -> String {
        let size = |bytes: u64| {
            let units = [(GB, "GB"), (MB, "MB"), (KB, "KB")];
            let fits = units.into_iter().find(|(unit, _)| bytes >= *unit);
            let (unit, name) = fits.unwrap_or((1, "bytes"));
            format!("{} {name}", (bytes as f64 / unit as f64 * 100.0).round() / 100.0)
        };
        match cap {
            Cap::Time => format!("{} s", self.time.as_secs_f64()),
            Cap::Waiting => format!("{} s", self.waiting().as_secs_f64()),
            Cap::Memory => size(self.memory),
            Cap::Output => size(self.output),
            Cap::Files => size(self.files()),
        }
    }
}

impl Cap {
    /// The flag that raises this cap.
    pub fn flag(self) -> &'static str {
        match self {
            Cap::Time | Cap::Waiting => "--time-limit",
            Cap::Memory => "--memory-limit",
            Cap::Output | Cap::Files => "--output-limit",
        }
    }
}

/// Reads the value of `--time-limit`: seconds, unless it ends in `ms` or `min`.
pub fn parse_time(text: &str) -> Result<Duration, String> {
    let unit = |name: &str| match name {
        "ms" => Some(1),
        "" | "s" | "sec" | "secs" | "second" | "seconds" => Some(1000),
        "m" | "min" | "mins" | "minute" | "minutes" => Some(60_000),
        _ => None,
    };
    quantity(text, unit).map(Duration::from_millis).ok_or_else(|| {
        format!("{text:?} is not a time limit; give a number of seconds above 0, such as 30 or 0.5")
    })
}

/// Reads the value of `--memory-limit` or `--output-limit`: megabytes, unless it names a unit.
pub fn parse_size(text: &str) -> Result<u64, String> {
    let unit = |name: &str| match name {
        "b" | "bytes" => Some(1),
        "k" | "kb" | "kib" => Some(KB),
        "" | "m" | "mb" | "mib" => Some(MB),
        "g" | "gb" | "gib" => Some(GB),
        _ => None,
    };
    quantity(text, unit).ok_or_else(|| {
        format!("{text:?} is not a size; give a number of megabytes above 0, or a unit, as in 2GB")
    })
}

/// A number above 0, times the unit that follows it.
fn quantity(text: &str, unit: impl Fn(&str) -> Option<u64>) -> Option<u64> {
    let text = text.trim().to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let amount = number.trim().parse::<f64>().ok()? * unit(&text[number.len()..])? as f64;
    (amount >= 1.0).then_some(amount.round() as u64)
}
