fn check(case: &mut kit::Case) {
    kit::report::<u64>(answer::pyramid(case.next()));
}
