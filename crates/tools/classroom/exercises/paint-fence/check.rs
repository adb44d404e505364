fn check(case: &mut kit::Case) {
    let mut found: Vec<String> = answer::paint(&case.text());
    found.sort();
    kit::report(format!("{found:?}"));
}
