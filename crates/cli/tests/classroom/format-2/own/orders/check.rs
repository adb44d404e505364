fn check(case: &mut kit::Case) {
    let (word, is_wanted, most) = (case.text(), case.next(), case.next::<String>());
    kit::report(format!("{:?}", answer::turns(&word, is_wanted, most.parse().ok())));
}
