//! Stops what Landlock lets through: some kinds of socket, and changes to a file's attributes.

use std::env::consts::ARCH;

use seccompiler::{BpfProgram, Error, SeccompAction, SeccompFilter};

/// A ring can open a socket too. A pair of sockets, which leads nowhere, is still allowed.
const NETWORK: [libc::c_long; 2] = [libc::SYS_socket, libc::SYS_io_uring_setup];

const ATTRIBUTES: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // Newer calls have one number on every processor: fchmodat2, setxattrat and removexattrat.
    452,
    463,
    466,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// On x86-64, each call has a second number, with this bit set.
const X32: i64 = 0x4000_0000;

/// Filters this thread, and all that it starts.
pub fn apply(may_set_permissions: bool) -> Result<(), Error> {
    answer_with(libc::EACCES, &NETWORK)?;
    // These seem to succeed, so that a right answer can still copy a file of its own.
    if may_set_permissions { Ok(()) } else { answer_with(0, ATTRIBUTES) }
}

fn answer_with(error: i32, calls: &[libc::c_long]) -> Result<(), Error> {
    #[allow(clippy::useless_conversion, reason = "a long has 32 bits on some processors")]
    let numbers = calls.iter().map(|&call| i64::from(call)).flat_map(|call| [call, call | X32]);
    let rules = numbers.map(|number| (number, Vec::new())).collect();
    let action = SeccompAction::Errno(error.unsigned_abs());
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, action, ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
