use hanoi_call_tree::demo::{expressions, written};
use hanoi_call_tree::{Expression, Tree, build, evaluate};
use hanoi_core::Peg::{A, B, C};
use hanoi_drawing::Colour::{Blue, Faint, Green, Plain};
use hanoi_drawing::{Picture, cell, grid, label};

type Drawing = hanoi_drawing::Tree;

fn calls(tree: &Tree, moves_made: &mut u32) -> Drawing {
    let Tree::Branch { left, step, right } = tree else {
        return Drawing::new(cell("leaf", Faint), []);
    };
    let left = calls(left, moves_made);
    *moves_made += 1;
    let text = format!("move {moves_made}\ndisk {}\n{} to {}", step.disk, step.from, step.to);
    Drawing::new(cell(text, Blue), [left, calls(right, moves_made)])
}

#[test]
fn the_call_tree() {
    calls(&build(3, A, C, B), &mut 0).draw().check("call-tree");
}

fn parts(expression: &Expression) -> Drawing {
    let (sign, children) = match expression {
        Expression::Number(value) => return Drawing::new(cell(value, Plain), []),
        Expression::Add(left, right) => ('+', [left, right]),
        Expression::Multiply(left, right) => ('*', [left, right]),
    };
    let node = cell(format!("{sign}\ngives {}", evaluate(expression)), Green);
    Drawing::new(node, children.map(|child| parts(child)))
}

#[test]
fn two_expressions() {
    let apart = |[left, right]: [Picture; 2]| [left, Picture::new(60.0, 0.0), right];
    let titles = expressions().map(|expression| label(written(&expression)));
    let trees = expressions().map(|expression| parts(&expression).draw());
    grid([apart(titles), apart(trees)]).check("expressions");
}
