fn check(case: &mut kit::Case) {
    match case.function() {
        "one_on" => answer::one_on(case.next(), case.next(), &mut kit::report),
        _ => answer::two_on(case.next(), case.next(), &mut kit::report),
    }
}
