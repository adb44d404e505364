//! Formats that number their moves. No two lines are alike, but their parts are.
//!
//! A line is a *head*, which stops three digits short of the number's end and so changes once in a
//! thousand lines; those three digits, from a table; and a *tail*, which repeats with its block.

use std::collections::HashMap;
use std::{array, io};

use hanoi_four_pegs::Move;
use num_bigint::BigUint;

use super::Printer;
use crate::block::Block;
use crate::{Format, sink::Sink};

pub struct Numbered {
    format: Format,
    next: Counter,
    digits: [[u8; 3]; 1000],
    tails: HashMap<Block, Vec<Short>>,
}

impl Numbered {
    pub fn new(format: Format, first: &BigUint) -> Numbered {
        let digits = array::from_fn(|n| [n / 100, n / 10 % 10, n % 10].map(|d| b'0' + d as u8));
        Numbered { format, next: Counter::new(first), digits, tails: HashMap::new() }
    }
}

impl Printer for Numbered {
    fn single(&mut self, step: Move, sink: &mut Sink) -> io::Result<()> {
        sink.text.extend(self.format.before_number().as_bytes());
        if self.next.thousands.is_empty() {
            sink.text.extend(self.next.units.to_string().as_bytes());
        } else {
            sink.text.extend(&self.next.thousands);
            sink.text.extend(self.digits[self.next.units]);
        }
        self.format.push(step, &mut sink.text);
        self.next.add(1);
        sink.added(1)
    }

    fn block(&mut self, block: Block, sink: &mut Sink) -> io::Result<()> {
        let before = self.format.before_number().as_bytes();
        // The number may gain one digit in the course of the block.
        if !(1..Short::ROOM - before.len()).contains(&self.next.thousands.len()) {
            return block.moves().into_iter().try_for_each(|step| self.single(step, sink));
        }
        let tail = |step| {
            let mut text = Vec::new();
            self.format.push(step, &mut text);
            Short::new(&text)
        };
        let make_tails = || block.moves().into_iter().map(tail).collect();
        let mut tails = &self.tails.entry(block).or_insert_with(make_tails)[..];
        while !tails.is_empty() {
            let head = Short::new(&[before, &self.next.thousands].concat());
            let digits = &self.digits[self.next.units..];
            let lines = digits.len().min(tails.len());
            join(head, digits, tails, &mut sink.text);
            tails = &tails[lines..];
            self.next.add(lines);
            sink.added(lines as u128)?;
        }
        Ok(())
    }
}

/// Appends a line for each pair of digits and tail. Nearly all the time is spent here.
fn join(head: Short, digits: &[[u8; 3]], tails: &[Short], text: &mut Vec<u8>) {
    const WINDOW: usize = 2 * Short::ROOM + 3;
    let mut end = text.len();
    text.resize(end + WINDOW * digits.len().min(tails.len()), 0);
    let text_slice = text.as_mut_slice();
    // The `min` lets the compiler see that every copy below stays inside the window.
    let head_length = usize::from(head.length).min(Short::ROOM);
    for (digits, tail) in digits.iter().zip(tails) {
        let window = &mut text_slice[end..end + WINDOW];
        window[..Short::ROOM].copy_from_slice(&head.slot);
        window[head_length..][..3].copy_from_slice(digits);
        window[head_length + 3..][..Short::ROOM].copy_from_slice(&tail.slot);
        end += head_length + 3 + usize::from(tail.length);
    }
    text.truncate(end);
}

/// A number of any size, kept in decimal so that it never has to be converted again.
struct Counter {
    /// The digits before the last three, if there are any.
    thousands: Vec<u8>,
    units: usize,
}

impl Counter {
    fn new(number: &BigUint) -> Counter {
        let thousands = (number / 1000u32).to_string().trim_start_matches('0').into();
        Counter { thousands, units: (number % 1000u32).try_into().expect("it is below 1000") }
    }

    /// Adds at most 1000.
    fn add(&mut self, amount: usize) {
        self.units += amount;
        if self.units < 1000 {
            return;
        }
        self.units -= 1000;
        for digit in self.thousands.iter_mut().rev() {
            if *digit < b'9' {
                *digit += 1;
                return;
            }
            *digit = b'0';
        }
        self.thousands.insert(0, b'1');
    }
}

/// Text in a slot of fixed size. Copying the whole slot takes an instruction or two, where copying
/// just the text would take a call to `memcpy`.
#[derive(Clone, Copy)]
struct Short {
    slot: [u8; Short::ROOM],
    length: u8,
}

impl Short {
    const ROOM: usize = 16;

    fn new(text: &[u8]) -> Short {
        let mut slot = [0; Short::ROOM];
        slot[..text.len()].copy_from_slice(text);
        Short { slot, length: text.len() as u8 }
    }
}
