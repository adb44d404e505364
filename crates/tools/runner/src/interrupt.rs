//! Ctrl-C reaches us, but not a program in a group of its own. So we stop that first.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

/// How many holds there are, or `None` until the handlers are installed.
static HOLDS: Mutex<Option<usize>> = Mutex::new(None);
/// Whether a signal may end us at once, as it would with no handler.
static FREE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// The signal that has been put off, or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Puts off Ctrl-C and its kin until the last hold is dropped. Meanwhile they cancel every run.
pub struct Interrupts(());

impl Interrupts {
    pub fn hold() -> io::Result<Interrupts> {
        let mut holds = HOLDS.lock().unwrap_or_else(PoisonError::into_inner);
        if holds.is_none() {
            for signal in signals() {
                flag::register_usize(signal, Arc::clone(&PENDING), signal as usize)?;
                flag::register_conditional_default(signal, Arc::clone(&FREE))?;
            }
        }
        *holds.get_or_insert(0) += 1;
        FREE.store(false, SeqCst);
        Ok(Interrupts(()))
    }

    /// Whether the user has asked us to stop.
    pub fn pending(&self) -> bool {
        PENDING.load(SeqCst) != 0
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        let mut holds = HOLDS.lock().unwrap_or_else(PoisonError::into_inner);
        *holds = holds.map(|count| count - 1);
        if *holds == Some(0) {
            FREE.store(true, SeqCst);
            if self.pending() {
                // Die of the signal itself, so that a shell's loop stops too.
                let _ = low_level::emulate_default_handler(PENDING.load(SeqCst) as c_int);
            }
        }
    }
}

fn signals() -> Vec<c_int> {
    #[cfg(unix)]
    if !is_under_nohup() {
        return [TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
    }
    TERM_SIGNALS.to_vec()
}

/// A closing terminal sends SIGHUP. Under `nohup` that is ignored, and must stay so.
#[cfg(target_os = "linux")]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    // SIGHUP is signal 1, and so the lowest bit.
    ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).is_none_or(|it| it & 1 == 1)
}

/// Other systems do not say which signals are ignored, but `nohup` takes the terminal away.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_under_nohup() -> bool {
    !io::IsTerminal::is_terminal(&io::stderr())
}
