//! Lesson 1's `solve`, and the lines of it that a call can be at.

use serde::Serialize;

// The code that each line is known by, without its spaces.
const START: &str = "fnsolve(";
const BASE_CASE: &str = "return";
const STEPS: [&str; 3] = [
    "solve(disks-1,from,spare,to,",
    "visit(Move{disk:disks,from,to})",
    "solve(disks-1,spare,to,from,",
];

#[derive(Serialize)]
pub struct Listing {
    lines: Vec<String>,
    #[serde(skip)]
    base_case: Option<usize>,
    steps: [Option<usize>; 3],
    /// Whether a student has changed a line that the trace goes through, or their order.
    edited: bool,
}

impl Listing {
    /// Finds `solve` in `source`, or settles for the top of `source`.
    pub fn new(source: &str) -> Listing {
        let all: Vec<&str> = source.lines().collect();
        let first = find(&all, START).unwrap_or(0);
        let closing = all[first..].iter().position(|line| line.trim_end() == "}");
        let lines = &all[first..closing.map_or(all.len(), |length| first + length + 1)];
        let base_case = find(lines, BASE_CASE);
        let steps = STEPS.map(|step| find(lines, step));
        let edited = base_case.is_none() || steps.contains(&None) || !steps.is_sorted();
        let lines = lines.iter().map(|line| line.to_string()).collect();
        Listing { lines, base_case, steps, edited }
    }

    /// The index of the line that a call for `disks` disks is at, when it has reached `step`.
    pub fn line(&self, disks: u32, step: u32) -> Option<usize> {
        match (disks, step) {
            (0, _) => self.base_case,
            (_, 0) => Some(0),
            _ => *self.steps.get(step as usize - 1)?,
        }
    }
}

/// The first line with `wanted` in its code, however that is spaced.
fn find(lines: &[&str], wanted: &str) -> Option<usize> {
    lines.iter().position(|line| {
        let code = line.split_once("//").map_or(*line, |(code, _comment)| code);
        code.replace(char::is_whitespace, "").contains(wanted)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\
// fn solve( is below.
fn solve(disks: u32) {
    if disks == 0 {
        return;
    }
    solve(disks - 1, from, spare, to, visit);
    visit(Move { disk: disks, from, to });
    solve(disks-1,spare,to,from,visit);
}
mod demo;
";

    #[test]
    fn each_step_has_its_line() {
        let listing = Listing::new(&SOURCE.replace('\n', "\r\n"));
        assert_eq!((listing.lines.len(), listing.edited), (8, false));
        assert_eq!([0, 1, 2, 3].map(|step| listing.line(3, step)), [0, 4, 5, 6].map(Some));
        assert_eq!(listing.line(0, 0), Some(2));
    }

    #[test]
    fn a_changed_line_is_not_marked() {
        for change in ["solve(disks - 1, from, to, spare", "// solve(disks - 1, from, spare, to"] {
            let listing = Listing::new(&SOURCE.replace("solve(disks - 1, from, spare, to", change));
            assert!(listing.edited);
            assert_eq!([1, 2].map(|step| listing.line(3, step)), [None, Some(5)]);
        }
    }

    #[test]
    fn any_source_gives_a_listing() {
        for source in ["", "}", "fn solve(", "fn hanoi() {\n}"] {
            let listing = Listing::new(source);
            assert!(listing.edited);
            assert_eq!(listing.lines.join("\n"), source);
        }
    }
}
