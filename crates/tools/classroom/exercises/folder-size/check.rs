fn check(case: &mut kit::Case) {
    kit::report::<u64>(answer::total_size(&entry(case.nested())));
}

fn entry(nested: kit::Nested<u64>) -> answer::Entry {
    match nested {
        kit::Nested::Item(size) => answer::Entry::File(size),
        kit::Nested::List(items) => answer::Entry::Folder(items.into_iter().map(entry).collect()),
    }
}
