fn check(case: &mut kit::Case) {
    let calls: Option<u64> = answer::calls(case.next());
    kit::report(format!("{calls:?}"));
}
