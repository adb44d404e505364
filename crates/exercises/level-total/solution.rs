/// A number, and any number of smaller trees.
#[derive(Debug)]
pub struct Node {
    pub value: u64,
    pub children: Vec<Node>,
}

/// The numbers that are `level` steps below the root of `tree`, added up.
pub fn total(tree: &Node, level: u32) -> u64 {
    if level == 0 {
        return tree.value;
    }
    let mut so_far = 0;
    for child in &tree.children {
        so_far += total(child, level - 1);
    }
    so_far
}
