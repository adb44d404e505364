fn check(case: &mut kit::Case) {
    kit::report::<u64>(answer::power(case.next(), case.next()));
}
