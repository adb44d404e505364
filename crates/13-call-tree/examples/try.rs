//! Data can be recursive too: a tree holds smaller trees.

enum Tree {
    Leaf,
    Branch { left: Box<Tree>, step: String, right: Box<Tree> },
}

fn build(disks: u32, from: char, to: char, spare: char) -> Tree {
    if disks == 0 {
        return Tree::Leaf;
    }
    let left = Box::new(build(disks - 1, from, spare, to));
    let step = format!("Move disk {disks} from {from} to {to}");
    let right = Box::new(build(disks - 1, spare, to, from));
    Tree::Branch { left, step, right }
}

fn walk(tree: &Tree) {
    match tree {
        Tree::Leaf => {}
        Tree::Branch { left, step, right } => {
            walk(left);
            println!("{step}");
            walk(right);
        }
    }
}

fn size(tree: &Tree) -> u32 {
    match tree {
        Tree::Leaf => 1,
        Tree::Branch { left, right, .. } => 1 + size(left) + size(right),
    }
}

fn height(tree: &Tree) -> u32 {
    match tree {
        Tree::Leaf => 0,
        Tree::Branch { left, right, .. } => 1 + height(left).max(height(right)),
    }
}

fn main() {
    let disks = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    let tree = build(disks, 'A', 'C', 'B');
    walk(&tree);
    println!("Size: {}", size(&tree));
    println!("Height: {}", height(&tree));
}
