fn check(case: &mut kit::Case) {
    answer::finish(case.next(), case.next(), case.next(), case.next(), &mut kit::report);
}
