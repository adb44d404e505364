/// The top of a peg: a disk's number, or `None`.
struct Top(Option<u32>);

impl std::str::FromStr for Top {
    type Err = std::num::ParseIntError;

    fn from_str(word: &str) -> Result<Top, Self::Err> {
        Ok(Top(if word == "None" { None } else { Some(word.parse()?) }))
    }
}

fn check(case: &mut kit::Case) {
    let tops = [case.next(), case.next(), case.next()].map(|Top(disk)| disk);
    match answer::forced(tops) {
        Some(step) => kit::report::<kit::Move>(step),
        None => kit::report("None"),
    }
}
