//! Notices source code among text that should be moves.

use hanoi_notation::tidy;

const OPENINGS: [&str; 8] =
    ["def ", "fn ", "func ", "function ", "#include", "import ", "public ", "using "];
const PRINTS: [&str; 7] =
    ["print(", "printf(", "println(", "println!(", "cout <<", "console.log(", "WriteLine("];

/// The numbers of the lines that only a program would have, from 1.
pub fn lines(text: &[u8]) -> Vec<u64> {
    let is_code = |line: &str| {
        let is_declaration = OPENINGS.iter().any(|words| line.starts_with(words))
            && line.ends_with([':', ';', '{', '}', ')', '>']);
        is_declaration || PRINTS.iter().any(|words| line.contains(words))
    };
    (1..)
        .zip(tidy(text).lines())
        .filter(|(_, line)| is_code(line.trim()))
        .map(|(at, _)| at)
        .collect()
}
