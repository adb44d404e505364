use hanoi_call_tree::Expression::{Add, Multiply, Number};
use hanoi_call_tree::demo::LESSON;
use hanoi_call_tree::{Tree, build, evaluate, height, size, walk};
use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Towers};

fn moves(tree: &Tree) -> Vec<Move> {
    let mut moves = Vec::new();
    walk(tree, &mut |step| moves.push(step));
    moves
}

#[test]
fn the_walk_solves_the_puzzle_with_the_moves_of_lesson_1() {
    for disks in 0..=10 {
        let (mut towers, mut expected) = (Towers::new(disks, A), Vec::new());
        hanoi_recursive::solve(disks, A, C, B, &mut |step| expected.push(step));
        assert_eq!(moves(&build(disks, A, C, B)), expected);
        walk(&build(disks, A, C, B), &mut |step| towers.apply(step).unwrap());
        assert!(towers.all_on(C));
    }
}

#[test]
fn the_size_and_the_height_follow_their_formulas() {
    for disks in 0..=12 {
        let tree = build(disks, A, C, B);
        assert_eq!((size(&tree), height(&tree)), ((2 << disks) - 1, disks as usize));
        let ending = format!("included: {}\nHeight: {disks}\n", (2 << disks) - 1);
        assert!(LESSON.output(disks).replace(',', "").contains(&ending));
    }
    assert_eq!(size(&build(20, A, C, B)), 2_097_151);
}

#[test]
fn the_left_child_is_the_tree_for_two_disks_from_a_to_b() {
    let Tree::Branch { left, .. } = build(3, A, C, B) else { panic!("three disks need a move") };
    assert_eq!(moves(&left), moves(&build(2, A, B, C)));
}

#[test]
fn a_tree_may_lean_to_either_side() {
    let step = Move { disk: 3, from: A, to: C };
    for (left, right) in [(2, 0), (0, 2)] {
        let [left, right] = [left, right].map(|disks| Box::new(build(disks, A, B, C)));
        let tree = Tree::Branch { left, step, right };
        assert_eq!((size(&tree), height(&tree)), (9, 3));
    }
}

#[test]
fn an_expression_has_the_value_that_rust_gives_it() {
    let number = |value| Box::new(Number(value));
    let (sum, product) = (Add(number(-7), number(2)), Multiply(number(3), number(5)));
    assert_eq!(evaluate(&Multiply(Box::new(sum), Box::new(product))), (-7 + 2) * (3 * 5));
    let ending = format!("(1 + 2) * 4 = {}\n1 + (2 * 4) = {}\n", (1 + 2) * 4, 1 + (2 * 4));
    assert!(LESSON.output(3).ends_with(&ending));
}
