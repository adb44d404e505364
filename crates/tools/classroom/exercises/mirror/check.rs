fn check(case: &mut kit::Case) {
    kit::report(written(&answer::mirror(&build(&case.nested()))));
}

fn build(nested: &kit::Nested<u32>) -> answer::Tree {
    match nested {
        kit::Nested::Item(number) => answer::Tree::Leaf(*number),
        kit::Nested::List(children) => answer::Tree::Branch {
            left: Box::new(build(&children[0])),
            right: Box::new(build(&children[1])),
        },
    }
}

fn written(tree: &answer::Tree) -> String {
    match tree {
        answer::Tree::Leaf(number) => number.to_string(),
        answer::Tree::Branch { left, right } => format!("[{}, {}]", written(left), written(right)),
    }
}
