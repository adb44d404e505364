//! Keeps a lesson's stored figures equal to what its code draws.

use std::path::Path;
use std::{env, fs};

use crate::picture::Picture;

impl Picture {
    /// Compares this picture with `figures/NAME.svg`, in the lesson whose test is running.
    /// With `INSTA_UPDATE=always`, it writes that file first.
    ///
    /// # Panics
    /// If the file differs, or if the lesson's README does not show it with alt text.
    pub fn check(&self, name: &str) {
        let update = env::var("INSTA_UPDATE").is_ok_and(|value| value == "always");
        if let Err(message) = self.compare(Path::new("."), name, update) {
            panic!("{message}");
        }
    }

    fn compare(&self, lesson: &Path, name: &str, update: bool) -> Result<(), String> {
        let link = format!("figures/{name}.svg");
        let page = fs::read_to_string(lesson.join("README.md")).expect("a lesson has a README.md");
        let alt = alt_text(&page, &link)
            .ok_or(format!("README.md has to show this figure: ![What it shows]({link})"))?;
        let (file, fresh) = (lesson.join(&link), self.svg(&alt));
        if update {
            fs::create_dir_all(lesson.join("figures"))
                .and_then(|()| fs::write(&file, &fresh))
                .map_err(|error| format!("cannot write {link}: {error}"))?;
        }
        if fs::read_to_string(&file).is_ok_and(|stored| stored.lines().eq(fresh.lines())) {
            return Ok(());
        }
        Err(format!("{link} is not what the code draws; to redraw it, set INSTA_UPDATE=always"))
    }
}

/// The words of `![words](link)`, on one line.
fn alt_text(page: &str, link: &str) -> Option<String> {
    let (before, _) = page.split_once(&format!("]({link})"))?;
    let (_, alt) = before.rsplit_once("![")?;
    let words: Vec<&str> = alt.split_whitespace().collect();
    // With another link's end inside, these words began in an earlier image.
    (!words.is_empty() && !alt.contains("](")).then(|| words.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parts::label;

    #[test]
    fn a_missing_or_stale_figure_fails_until_it_is_redrawn() {
        let lesson = tempfile::tempdir().unwrap();
        fs::write(lesson.path().join("README.md"), "![One\nword](figures/word.svg)").unwrap();
        let compare = |word, update| label(word).compare(lesson.path(), "word", update);
        assert!(compare("old", false).is_err());
        assert_eq!(compare("old", true), Ok(()));
        assert!(compare("new", false).unwrap_err().contains("INSTA_UPDATE=always"));
        assert_eq!(compare("old", false), Ok(()));
        let stored = fs::read_to_string(lesson.path().join("figures/word.svg")).unwrap();
        assert!(stored.contains("<title>One word</title>"));
    }

    #[test]
    fn a_figure_needs_alt_text_of_its_own() {
        for page in ["", "![](a.svg)", "[A link](a.svg)", "![Other](b.svg) [A link](a.svg)"] {
            assert_eq!(alt_text(page, "a.svg"), None, "{page}");
        }
        assert_eq!(alt_text("![B](b.svg) ![A](a.svg)", "a.svg").unwrap(), "A");
    }
}
