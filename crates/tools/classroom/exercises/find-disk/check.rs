fn check(case: &mut kit::Case) {
    kit::report::<kit::Peg>(answer::peg_of(case.next(), case.next(), case.next()));
}
