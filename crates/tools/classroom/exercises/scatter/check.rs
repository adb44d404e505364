fn check(case: &mut kit::Case) {
    let (from, goal): (kit::Peg, Vec<kit::Peg>) = (case.next(), case.list());
    answer::scatter(from, &goal, &mut kit::report);
}
