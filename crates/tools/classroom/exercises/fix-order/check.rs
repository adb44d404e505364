fn check(case: &mut kit::Case) {
    answer::undo(case.next(), case.next(), case.next(), case.next(), &mut kit::report);
}
