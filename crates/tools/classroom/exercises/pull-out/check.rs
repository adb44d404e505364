fn check(case: &mut kit::Case) {
    answer::pull_out(case.next(), case.next(), case.next(), case.next(), &mut kit::report);
}
