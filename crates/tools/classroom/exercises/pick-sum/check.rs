fn check(case: &mut kit::Case) {
    let mut found: Vec<Vec<u32>> = answer::picks(&case.list(), case.next());
    for subset in &mut found {
        subset.sort();
    }
    found.sort();
    kit::report(format!("{found:?}"));
}
