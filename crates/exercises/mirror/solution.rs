/// A number, or two smaller trees.
#[derive(Clone, Debug)]
pub enum Tree {
    Leaf(u32),
    Branch { left: Box<Tree>, right: Box<Tree> },
}

/// A new tree, which is `tree` as a mirror shows it.
pub fn mirror(tree: &Tree) -> Tree {
    match tree {
        Tree::Leaf(number) => Tree::Leaf(*number),
        Tree::Branch { left, right } => {
            Tree::Branch { left: Box::new(mirror(right)), right: Box::new(mirror(left)) }
        }
    }
}
