fn check(case: &mut kit::Case) {
    answer::solve(case.next(), case.next(), case.next(), case.next(), &mut kit::report);
}
