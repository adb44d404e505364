//! Ways to write a function, each of which must mean the same when it is traced.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::{self, Debug, Display};
use std::io::Write;
use std::num::ParseIntError;
use std::rc::Rc;

const LIMIT: u32 = if double(2) > 3 { double(2) } else { 0 };

const fn double(n: u32) -> u32 {
    n * 2
}

#[derive(Debug)]
enum Tree {
    Leaf,
    Node(Box<Tree>, i32, Box<Tree>),
}

impl Tree {
    fn insert(self, new: i32) -> Self {
        match self {
            Tree::Leaf => Tree::Node(Box::new(Tree::Leaf), new, Box::new(Tree::Leaf)),
            Tree::Node(left, old, right) if new < old => {
                Tree::Node(Box::new(left.insert(new)), old, right)
            }
            Tree::Node(left, old, right) => Tree::Node(left, old, Box::new(right.insert(new))),
        }
    }

    fn smallest(&mut self) -> Option<&mut i32> {
        let Tree::Node(left, value, _) = self else { return None };
        left.smallest().or(Some(value))
    }

    fn values(&self) -> Box<dyn Iterator<Item = i32> + '_> {
        match self {
            Tree::Leaf => Box::new(std::iter::empty()),
            Tree::Node(left, value, right) => {
                Box::new(left.values().chain([*value]).chain(right.values()))
            }
        }
    }
}

trait Shape {
    fn sides(&self) -> u32;

    fn corners(&self) -> u32 {
        self.sides()
    }
}

struct Square;

impl Shape for Square {
    fn sides(&self) -> u32 {
        4
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a square with {} sides", self.sides())
    }
}

struct Noisy(&'static str);

impl Debug for Noisy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        println!("formatting {}", self.0);
        match self.0 {
            "unwritten" => todo!(),
            "endless" => write!(f, "{self:?}"),
            name => f.write_str(name),
        }
    }
}

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("dropping {}", self.0);
    }
}

#[derive(Debug)]
struct Ring(RefCell<Option<Rc<Ring>>>);

fn is_linked(ring: &Ring) -> bool {
    ring.0.borrow().is_some()
}

fn consume(first: Noisy, _second: Noisy) {
    let _local = Noisy("local");
    if first.0.is_empty() {
        drop(first);
    }
}

fn sum(words: &[&str]) -> Result<i32, ParseIntError> {
    let [first, rest @ ..] = words else { return Ok(0) };
    Ok(first.parse::<i32>()? + sum(rest)?)
}

fn largest<T: Ord + Copy>(items: &[T]) -> T {
    if items.len() == 1 { items[0] } else { items[0].max(largest(&items[1..])) }
}

fn each<F>(n: u32, visit: &mut F)
where
    F: FnMut(u32),
{
    if n > 0 {
        each(n - 1, visit);
        visit(n);
    }
}

fn adder(step: u32) -> impl Fn(u32) -> u32 {
    move |n| n + step
}

fn gcd((a, b): (u32, u32), _: bool, mut r#in: u32) -> u32 {
    #![allow(clippy::all)]
    r#in += 1;
    if b == 0 { a + r#in } else { gcd((b, a % b), true, r#in) }
}

fn paths(
    n: u64,
    memo: &mut BTreeMap<u64, u64>,
) -> std::result::Result<
    u64, // A comment inside a type.
    (),
> {
    fn is_small(größe: u64) -> bool {
        größe < 2
    }
    if is_small(n) {
        return Ok(1);
    } else if let Some(&known) = memo.get(&n) {
        return Ok(known);
    }
    let total = paths(n - 1, memo)? + paths(n - 2, memo)?;
    memo.insert(n, total);
    Ok(total)
}

#[track_caller]
fn caller() -> u32 {
    std::panic::Location::caller().line()
}

fn nothing() {}

fn leave(code: i32) -> ! {
    print!("no newline");
    std::io::stdout().flush().unwrap();
    std::process::exit(code)
}

fn main() {
    let mut tree = [2, 1, 3].into_iter().fold(Tree::Leaf, Tree::insert);
    *tree.smallest().unwrap() = 0;
    println!("{:?} {LIMIT}", tree.values().collect::<Vec<_>>());
    println!("{Square}, {} corners", Square.corners());
    consume(Noisy("plain"), Noisy("unwritten"));
    consume(Noisy("endless"), Noisy("last"));
    let ring = Rc::new(Ring(RefCell::new(None)));
    ring.0.replace(Some(ring.clone()));
    println!("{} {:?} {:?}", is_linked(&ring), sum(&["1", "2"]), sum(&["1", "é"]));
    each(2, &mut |n| print!("{n} \x10\x02 \x1e"));
    println!("{} {} {}", largest(&[1, 3, 2]), adder(1)(2), gcd((12, 8), false, 0));
    println!("{:?} {} {}", paths(5, &mut BTreeMap::new()), caller(), line!());
    dbg!(nothing());
    leave(3)
}
