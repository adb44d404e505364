//! Data can be recursive too: a tree holds smaller trees.

#[derive(Debug)]
enum Tree {
    Leaf,
    Branch { left: Box<Tree>, disk: u32, right: Box<Tree> },
}

fn build(disks: u32) -> Tree {
    if disks == 0 {
        return Tree::Leaf;
    }
    let left = Box::new(build(disks - 1));
    let right = Box::new(build(disks - 1));
    Tree::Branch { left, disk: disks, right }
}

fn walk(tree: &Tree) {
    match tree {
        Tree::Leaf => {}
        Tree::Branch { left, disk, right } => {
            walk(left);
            println!("Move disk {disk}");
            walk(right);
        }
    }
}

fn size(tree: &Tree) -> usize {
    match tree {
        Tree::Leaf => 1,
        Tree::Branch { left, right, .. } => 1 + size(left) + size(right),
    }
}

fn main() {
    let tree = build(2);
    walk(&tree);
    println!("The tree has {} nodes", size(&tree));
}
