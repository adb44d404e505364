/// A number, or two smaller trees.
#[derive(Clone, Debug)]
pub enum Tree {
    Leaf(u32),
    Branch { left: Box<Tree>, right: Box<Tree> },
}

/// A new tree, which is `tree` as a mirror shows it.
pub fn mirror(tree: &Tree) -> Tree {
    todo!()
}
