fn check(case: &mut kit::Case) {
    kit::report::<u64>(answer::sum_digits(case.next()));
}
