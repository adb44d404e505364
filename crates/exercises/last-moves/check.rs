fn check(case: &mut kit::Case) {
    let moves = answer::backwards(case.next(), case.next(), case.next(), case.next());
    moves.take(case.next_or(usize::MAX)).for_each(kit::report);
}
