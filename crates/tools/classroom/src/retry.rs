//! Keeps the machine's faults from being charged to an answer, in any language.

use std::sync::{PoisonError, RwLock};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use crate::Cancelled;

/// Time for a passing trouble to pass.
const PAUSE: Duration = Duration::from_millis(250);

/// First tries share the machine. A later try has it to itself.
static MACHINE: RwLock<()> = RwLock::new(());

/// The result of `attempt`, which also says whether the machine could have caused that result.
///
/// Such a result stands only if it keeps coming, on a machine that passes `prove_the_machine`.
pub fn patiently<T>(
    attempt: &dyn Fn() -> Result<(T, bool)>,
    prove_the_machine: &dyn Fn() -> Result<()>,
) -> Result<T> {
    let is_settled = |result: &Result<(T, bool)>| match result {
        Ok((_, is_doubtful)) => !is_doubtful,
        Err(error) => error.is::<Cancelled>(),
    };
    let shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    let mut result = attempt();
    drop(shared);
    if !is_settled(&result) {
        let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        result = attempt();
        if !is_settled(&result) {
            thread::sleep(PAUSE);
            prove_the_machine()?;
            result = attempt();
        }
    }
    Ok(result?.0)
}
