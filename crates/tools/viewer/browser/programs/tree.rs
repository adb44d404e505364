#[derive(Debug)]
struct Tree {
    value: u32,
    children: Vec<Tree>,
}

impl Tree {
    fn sum(&self) -> u32 {
        let mut total = self.value;
        for child in &self.children {
            total += child.sum();
        }
        total
    }
}

fn main() {
    let leaf = |value| Tree { value, children: Vec::new() };
    let branch = Tree { value: 2, children: vec![leaf(4), leaf(5)] };
    let root = Tree { value: 1, children: vec![branch, leaf(3)] };
    println!("{}", root.sum());
}
