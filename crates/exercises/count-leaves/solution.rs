/// A number, and any number of smaller trees.
#[derive(Debug)]
pub struct Node {
    pub value: u64,
    pub children: Vec<Node>,
}

/// How many nodes of `tree` have no children.
pub fn leaves(tree: &Node) -> u64 {
    if tree.children.is_empty() {
        return 1;
    }
    let mut count = 0;
    for child in &tree.children {
        count += leaves(child);
    }
    count
}
