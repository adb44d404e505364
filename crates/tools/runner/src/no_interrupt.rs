//! A browser has no signals to put off.

use std::io;

pub struct Interrupts(());

impl Interrupts {
    pub fn hold() -> io::Result<Interrupts> {
        Ok(Interrupts(()))
    }

    pub fn pending(&self) -> bool {
        false
    }
}
