//! The links between pages, and whether they lead anywhere.

use std::path::{Component, Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag};

/// A link to somewhere in the course.
pub struct Link {
    /// As written, without the anchor. Empty for a link within a page.
    pub written: String,
    pub file: PathBuf,
    pub anchor: Option<String>,
}

impl Link {
    /// `None` for a link to another site.
    pub fn new(page: &Path, address: &str) -> Option<Link> {
        let (written, anchor) = address.split_once('#').unzip();
        let written = written.unwrap_or(address);
        let mut file = page.to_owned();
        if !written.is_empty() {
            file.pop();
        }
        for part in Path::new(written).components() {
            match part {
                Component::ParentDir => drop(file.pop()),
                Component::CurDir => {}
                part => file.push(part),
            }
        }
        let link = Link { written: written.into(), file, anchor: anchor.map(String::from) };
        (!written.contains(':')).then_some(link)
    }
}

/// The links and images in `text`, which is the Markdown of `page`.
pub fn in_markdown(page: &Path, text: &str) -> Vec<Link> {
    let link = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Link::new(page, &dest_url)
        }
        _ => None,
    };
    Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(link).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace;

    /// The anchor that a code host gives a heading.
    fn anchor(heading: &str) -> String {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&c| c.is_alphanumeric() || "-_".contains(c)).collect()
    }

    fn works(link: &Link) -> bool {
        let has_heading = |wanted: &String| {
            let text = workspace::read(&link.file).unwrap();
            text.lines().any(|line| line.starts_with('#') && anchor(line) == *wanted)
        };
        link.file.is_file() && link.anchor.as_ref().is_none_or(has_heading)
    }

    #[test]
    fn every_link_leads_to_a_file_and_heading() {
        let mut broken = Vec::new();
        for page in workspace::pages().unwrap() {
            let links = in_markdown(&page, &workspace::read(&page).unwrap());
            let name =
                |link: &Link| format!("{}: {} {:?}", page.display(), link.written, link.anchor);
            broken.extend(links.iter().filter(|link| !works(link)).map(name));
        }
        assert!(broken.is_empty(), "broken links: {broken:#?}");
    }

    #[test]
    fn folders_and_missing_headings_do_not_count() {
        let page = workspace::root().join("crates/01-recursive/README.md");
        let text =
            "[a](../core/src/lib.rs) [b](#the-idea) [c](src) [d](#nowhere) [e](https://x.org)";
        let verdicts: Vec<bool> = in_markdown(&page, text).iter().map(works).collect();
        assert_eq!(verdicts, [true, true, false, false]);
    }
}
