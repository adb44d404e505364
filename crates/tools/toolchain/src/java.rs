//! Java ties a file's name to its class, but uploads and downloads rename files.

use std::path::Path;
use std::{fs, io};

/// How a class file spells the name `main`: a tag for text, the length, and the letters.
const MAIN: &[u8] = b"\x01\x00\x04main";

/// A copy of a source file, under the name that `javac` demands.
pub struct Source {
    class: String,
    package: Option<String>,
}

impl Source {
    pub fn copy(source: &Path, folder: &Path) -> io::Result<Source> {
        let bytes = fs::read(source)?;
        let text = String::from_utf8_lossy(&bytes);
        // `javac` refuses a byte order mark.
        let text = text.trim_start_matches('\u{feff}');
        let copy = Source::of(text, &source.file_stem().unwrap_or_default().to_string_lossy());
        fs::write(folder.join(copy.file()), text)?;
        Ok(copy)
    }

    fn of(text: &str, stem: &str) -> Source {
        let words: Vec<&str> = text.split(|c| !is_in_name(c) && c != '.').collect();
        let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
        let public: Vec<&str> = (words.windows(4))
            .filter_map(|four| match four {
                ["public", "class", name, _] | ["public", "final" | "abstract", "class", name] => {
                    Some(*name).filter(|name| name.chars().all(is_in_name))
                }
                _ => None,
            })
            .collect();
        let stem: String = stem.chars().filter(|&c| is_in_name(c)).collect();
        let class = match public.first() {
            Some(first) if !public.contains(&&*stem) => first.to_string(),
            _ => stem,
        };
        let package = text.lines().find_map(|line| {
            let (name, _) = line.trim().strip_prefix("package ")?.split_once(';')?;
            Some(name.trim().to_string())
        });
        Source { class, package }
    }

    pub fn file(&self) -> String {
        format!("{}.java", self.class)
    }

    /// The whole name of the class to start, once the copy is compiled into `folder`.
    pub fn main_class(&self, folder: &Path) -> io::Result<String> {
        let prefix = self.package.as_ref().map(|name| format!("{name}.")).unwrap_or_default();
        let mut mains = Vec::new();
        for entry in fs::read_dir(folder.join(prefix.replace('.', "/")))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "class")
                && fs::read(&path)?.windows(MAIN.len()).any(|bytes| bytes == MAIN)
            {
                mains.extend(path.file_stem().map(|name| name.to_string_lossy().into_owned()));
            }
        }
        let other = mains.iter().min().filter(|_| !mains.contains(&self.class));
        Ok(prefix + other.unwrap_or(&self.class))
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_copy_is_named_after_the_public_class() {
        for (text, stem, file) in [
            ("public class Towers{ int n; }", "student001_hanoi (2)", "Towers.java"),
            ("class Peg {}\npublic final\nclass Main {}", "hanoi", "Main.java"),
            ("// A public class for pegs.\npublic class Peg { int n; }", "Peg", "Peg.java"),
            ("class Towers { public static class Peg {} }", "-week 3", "week3.java"),
        ] {
            assert_eq!(Source::of(text, stem).file(), file);
        }
    }
}
