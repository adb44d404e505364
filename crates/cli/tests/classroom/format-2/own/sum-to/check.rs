/// Calls the answer with the arguments of one case, and reports its result.
fn check(case: &mut kit::Case) {
    kit::report::<u64>(answer::sum_to(case.next()));
}
