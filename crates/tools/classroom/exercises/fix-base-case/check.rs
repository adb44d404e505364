fn check(case: &mut kit::Case) {
    let moves = answer::moves(case.next(), case.next(), case.next(), case.next());
    moves.into_iter().for_each(kit::report);
}
