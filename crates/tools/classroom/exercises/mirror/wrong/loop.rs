/// A number, or two smaller trees.
#[derive(Clone, Debug)]
pub enum Tree {
    Leaf(u32),
    Branch { left: Box<Tree>, right: Box<Tree> },
}

/// A new tree, which is `tree` as a mirror shows it.
pub fn mirror(tree: &Tree) -> Tree {
    // `None` stands for the job of joining the last two finished trees.
    let (mut waiting, mut finished) = (vec![Some(tree)], Vec::new());
    while let Some(job) = waiting.pop() {
        match job {
            Some(Tree::Leaf(number)) => finished.push(Tree::Leaf(*number)),
            Some(Tree::Branch { left, right }) => {
                waiting.extend([None, Some(&**right), Some(&**left)])
            }
            None => {
                let left = Box::new(finished.pop().unwrap());
                let right = Box::new(finished.pop().unwrap());
                finished.push(Tree::Branch { left, right });
            }
        }
    }
    finished.remove(0)
}
