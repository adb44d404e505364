//! Data can be recursive too: a tree holds smaller trees.

use hanoi_core::{Move, Peg};

/// A solution: nothing to do, or one move between two smaller solutions.
#[derive(Debug)]
pub enum Tree {
    Leaf,
    Branch { left: Box<Tree>, step: Move, right: Box<Tree> },
}

/// The tree that moves `disks` disks from `from` to `to`.
pub fn build(disks: u32, from: Peg, to: Peg, spare: Peg) -> Tree {
    if disks == 0 {
        return Tree::Leaf;
    }
    Tree::Branch {
        left: Box::new(build(disks - 1, from, spare, to)),
        step: Move { disk: disks, from, to },
        right: Box::new(build(disks - 1, spare, to, from)),
    }
}

/// Hands each move in `tree` to `visit`, in order.
pub fn walk(tree: &Tree, visit: &mut impl FnMut(Move)) {
    match tree {
        Tree::Leaf => {}
        Tree::Branch { left, step, right } => {
            walk(left, visit);
            visit(*step);
            walk(right, visit);
        }
    }
}

/// The number of nodes, leaves included.
pub fn size(tree: &Tree) -> usize {
    match tree {
        Tree::Leaf => 1,
        Tree::Branch { left, right, .. } => 1 + size(left) + size(right),
    }
}

/// The number of steps down from the root to the deepest leaf.
pub fn height(tree: &Tree) -> usize {
    match tree {
        Tree::Leaf => 0,
        Tree::Branch { left, right, .. } => 1 + height(left).max(height(right)),
    }
}

mod expression;
pub use expression::{Expression, evaluate};

#[doc(hidden)]
pub mod demo;
