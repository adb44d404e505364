fn check(case: &mut kit::Case) {
    let tower: Vec<u32> = case.list();
    answer::solve(&tower, case.next(), case.next(), case.next(), &mut kit::report);
}
