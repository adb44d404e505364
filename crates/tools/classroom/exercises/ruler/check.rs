fn check(case: &mut kit::Case) {
    let mut marks = Vec::new();
    answer::ruler(case.next(), &mut |height: u32| marks.push(height));
    kit::report(format!("{marks:?}"));
}
