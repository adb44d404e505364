fn check(case: &mut kit::Case) {
    let items: Vec<u32> = match case.nested() {
        // The kit reads `falling(5)` as just 5.
        kit::Nested::Item(length) => (1..=length).rev().collect(),
        kit::Nested::List(items) => items.iter().map(number).collect(),
    };
    kit::report::<usize>(answer::inversions(&items));
}

fn number(item: &kit::Nested<u32>) -> u32 {
    let kit::Nested::Item(number) = item else { panic!("the list must hold only numbers") };
    *number
}
