fn check(case: &mut kit::Case) {
    kit::report::<u64>(answer::reverse(case.next(), case.next()));
}
