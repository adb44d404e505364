/// A number, and any number of smaller trees.
#[derive(Debug)]
pub struct Node {
    pub value: u64,
    pub children: Vec<Node>,
}

/// The numbers that are `level` steps below the root of `tree`, added up.
pub fn total(tree: &Node, level: u32) -> u64 {
    todo!()
}
