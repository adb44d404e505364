fn check(case: &mut kit::Case) {
    kit::report::<bool>(answer::is_palindrome(&case.text()));
}
