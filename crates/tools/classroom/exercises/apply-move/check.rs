fn check(case: &mut kit::Case) {
    let mut pegs: [Vec<u32>; 3] = [case.list(), case.list(), case.list()];
    let moved: Option<u32> = answer::apply(&mut pegs, case.next(), case.next());
    kit::report(format!("{moved:?}, leaving {pegs:?}"));
}
