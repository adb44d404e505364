//! Lesson 1's `solve`, and the lines of it that a call can be at.

use hanoi_runner::Language;

use crate::run::Source;

/// The code that each line is known by, without its spaces.
pub struct Landmarks {
    pub language: Language,
    comment: &'static str,
    start: &'static str,
    steps: [&'static str; 3],
    /// What `solve` calls its arguments.
    parameters: [&'static str; 4],
}

pub const RUST: Landmarks = Landmarks {
    language: Language::Rust,
    comment: "//",
    start: "fnsolve(",
    steps: [
        "solve(disks-1,from,spare,to)",
        "{disks}from{from}to{to}",
        "solve(disks-1,spare,to,from)",
    ],
    parameters: ["disks", "from", "to", "spare"],
};

pub const PYTHON: Landmarks = Landmarks {
    language: Language::Python,
    comment: "#",
    start: "defsolve(",
    steps: [
        "solve(disks-1,source,spare,target)",
        "{disks}from{source}to{target}",
        "solve(disks-1,spare,target,source)",
    ],
    parameters: ["disks", "source", "target", "spare"],
};

pub const JAVA: Landmarks = Landmarks {
    language: Language::Java,
    comment: "//",
    start: "voidsolve(",
    steps: ["solve(disks-1,from,spare,to)", "%n\",disks,from,to)", "solve(disks-1,spare,to,from)"],
    parameters: ["disks", "from", "to", "spare"],
};

const BASE_CASE: &str = "return";
const EDITED: &str = "This code has been edited. The towers follow the original, and only lines \
                      that match it are marked.";

pub struct Listing {
    pub source: Source,
    pub parameters: [&'static str; 4],
    base_case: Option<usize>,
    steps: [Option<usize>; 3],
}

impl Listing {
    /// Finds `solve` in `file`, or settles for the top of `file`.
    pub fn new(file: &str, landmarks: &Landmarks) -> Listing {
        let all: Vec<&str> = file.lines().collect();
        let lines = &function_at(&all[landmarks.find(&all, landmarks.start).unwrap_or(0)..]);

        let base_case = landmarks.find(lines, BASE_CASE);
        let steps = landmarks.steps.map(|step| landmarks.find(lines, step));
        let is_edited = base_case.is_none() || steps.contains(&None) || !steps.is_sorted();
        let label = |line| match steps.iter().position(|&step| step == Some(line)) {
            Some(index) => format!("step {}", index + 1),
            None => String::new(),
        };
        let source = Source {
            language: landmarks.language.key(),
            text: lines.join("\n").trim_end().into(),
            margin: Some((0..lines.len()).map(label).collect()),
            warning: is_edited.then_some(EDITED),
        };
        Listing { source, parameters: landmarks.parameters, base_case, steps }
    }

    /// The line, from 1, that a call for `disks` disks is at when it has reached `step`.
    pub fn line(&self, disks: u32, step: u32) -> Option<u32> {
        let index = match (disks, step) {
            (0, _) => self.base_case?,
            (_, 0) => 0,
            _ => (*self.steps.get(step as usize - 1)?)?,
        };
        Some(index as u32 + 1)
    }
}

/// The function with which `lines` begin, moved to the left edge.
fn function_at<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let Some((first, rest)) = lines.split_first() else { return Vec::new() };
    let (indent, heading) = first.split_at(first.len() - first.trim_start().len());
    let inside = rest.iter().map_while(|line| match line.trim() {
        "" => Some(""),
        _ => line.strip_prefix(indent).filter(|line| line.starts_with([' ', '\t', '}'])),
    });
    [heading].into_iter().chain(inside).collect()
}

impl Landmarks {
    /// The first line with `wanted` in its code, however that is spaced.
    fn find(&self, lines: &[&str], wanted: &str) -> Option<usize> {
        lines.iter().position(|line| {
            let code = line.split_once(self.comment).map_or(*line, |(code, _comment)| code);
            code.replace(char::is_whitespace, "").contains(wanted)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = r#"// fn solve( is below.
fn solve(disks: u32) {
    if disks == 0 {
        return;
    }
    solve(disks - 1, from, spare, to);
    println!("Move disk {disks} from {from} to {to}");
    solve(disks-1,spare,to,from);
}

fn main() {}
"#;

    #[test]
    fn each_step_has_its_line() {
        let listing = Listing::new(&FILE.replace('\n', "\r\n"), &RUST);
        assert_eq!((listing.source.text.lines().count(), listing.source.warning), (8, None));
        assert_eq!([0, 1, 2, 3].map(|step| listing.line(3, step)), [1, 5, 6, 7].map(Some));
        assert_eq!(listing.line(0, 0), Some(3));
    }

    #[test]
    fn a_changed_line_is_not_marked() {
        for change in ["solve(disks - 1, from, to, spare", "// solve(disks - 1, from, spare, to"] {
            let file = FILE.replace("solve(disks - 1, from, spare, to", change);
            let listing = Listing::new(&file, &RUST);
            assert_eq!(listing.source.warning, Some(EDITED));
            assert_eq!([1, 2].map(|step| listing.line(3, step)), [None, Some(6)]);
        }
    }

    #[test]
    fn a_method_is_taken_out_of_its_class() {
        let file = "class A {\n  void solve() {\n    return;\n  }\n\n  void main() {}\n}";
        assert_eq!(Listing::new(file, &JAVA).source.text, "void solve() {\n  return;\n}");
    }

    #[test]
    fn any_file_gives_a_listing() {
        for file in ["", "}", "fn solve(", "fn hanoi() {\n}"] {
            let listing = Listing::new(file, &RUST);
            assert_eq!(
                (listing.source.text.as_str(), listing.source.warning),
                (file, Some(EDITED))
            );
        }
    }
}
