fn check(case: &mut kit::Case) {
    kit::report::<u64>(answer::count(case.next(), case.next()));
}
