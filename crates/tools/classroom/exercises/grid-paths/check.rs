fn check(case: &mut kit::Case) {
    kit::report::<u64>(answer::paths(case.next(), case.next()));
}
