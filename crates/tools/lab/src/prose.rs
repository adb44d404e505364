//! A lesson's README as HTML, in one language, with its links pointed at the lab.

use hanoi_course::LESSONS;
use hanoi_lesson::{Language, Lesson, blocks};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd, html};

use crate::assets::TOWERS;
use crate::shelf::{folder_name, id, starters};

pub fn render(lesson: &Lesson, language: Language) -> String {
    let markdown = blocks::keep_only(language, lesson.file("README.md").unwrap_or_default());
    let mut events = without_commands(Parser::new_ext(&markdown, Options::ENABLE_TABLES));
    for index in 0..events.len() {
        let (event, rest) = events[index..].split_first_mut().expect("the index is in range");
        match event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(rest)),
            Event::Start(Tag::Image { dest_url, .. }) => {
                *dest_url = format!("/lessons/{}/{dest_url}", lesson.name).into();
            }
            Event::Start(Tag::Link { dest_url, .. }) => match destination(lesson, dest_url) {
                Some(address) => *dest_url = address.into(),
                None => *event = Event::InlineHtml("<a>".into()),
            },
            _ => {}
        }
    }
    let mut text = String::new();
    html::push_html(&mut text, events.into_iter());
    text
}

/// The lab has a Run button and no terminal, so `sh` blocks are left out.
fn without_commands(mut events: Parser<'_>) -> Vec<Event<'_>> {
    let mut kept = Vec::new();
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &*kind == "sh" => {
                events.find(|event| *event == Event::End(TagEnd::CodeBlock));
            }
            event => kept.push(event),
        }
    }
    kept
}

/// The anchor that a code host gives the heading with which `events` begin.
fn anchor(events: &[Event]) -> CowStr<'static> {
    let heading =
        events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let letters = heading.flat_map(|event| match event {
        Event::Text(text) | Event::Code(text) => text.chars(),
        _ => "".chars(),
    });
    let kept: String = letters.filter(|&c| c.is_alphanumeric() || " -_".contains(c)).collect();
    kept.to_lowercase().replace(' ', "-").into()
}

/// `None` for a file that only a checkout has.
fn destination(lesson: &Lesson, address: &str) -> Option<String> {
    let (path, anchor) = address.split_once('#').unwrap_or((address, ""));
    if path.starts_with("https://") {
        return Some(address.into());
    }
    if path.ends_with("docs/page.md") {
        return Some(TOWERS.into());
    }
    let elsewhere = LESSONS.iter().find_map(|other| {
        Some((other, path.strip_prefix(&format!("../{}/", folder_name(other)))?))
    });
    let (lesson, path) = elsewhere.unwrap_or((lesson, path));
    let place = match path {
        "" | "README.md" if anchor.is_empty() => String::new(),
        "" | "README.md" => format!("&at={anchor}"),
        _ => format!("&file={}", id(lesson, starters(lesson).find(|it| it.0 == path)?.0)),
    };
    Some(format!("#lesson={}{place}", lesson.name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets;

    fn values<'a>(html: &'a str, before: &'a str) -> impl Iterator<Item = &'a str> {
        html.split(before).skip(1).map(|rest| rest.split('"').next().unwrap())
    }

    #[test]
    fn a_lesson_is_in_one_language_and_has_no_commands() {
        let html = render(&LESSONS[0], Language::Python);
        assert!(html.contains("language-python") && html.contains("<details>"));
        for other in ["language-rust", "language-java", "language-sh", "<summary>Python"] {
            assert!(!html.contains(other), "{other}");
        }
    }

    #[test]
    fn every_figure_is_served() {
        let pages: String = LESSONS.iter().map(|it| render(it, Language::Rust)).collect();
        let figures: Vec<&str> = values(&pages, "<img src=\"").collect();
        assert!(figures.len() >= LESSONS.len());
        for figure in figures {
            assert!(assets::find(figure).is_some(), "{figure} is not among its lesson's files");
        }
    }

    #[test]
    fn every_link_to_a_lesson_leads_to_it_and_to_its_heading() {
        let both = |lesson| [(lesson, Language::Rust), (lesson, Language::Python)];
        for (lesson, language) in LESSONS.iter().flat_map(both) {
            let html = render(lesson, language);
            let markdown = &blocks::keep_only(language, lesson.file("README.md").unwrap());
            let links = values(&html, "href=\"#lesson=").filter(|link| !link.contains("file="));
            let links: Vec<&str> = links.collect();
            let written = values(markdown, "](").filter(|rest| {
                let address = rest.split(')').next().unwrap();
                let is_lesson = address.contains("/README.md") && !address.starts_with("../../");
                address.starts_with('#') || is_lesson
            });
            assert_eq!(links.len(), written.count(), "{}", lesson.name);
            for (name, anchor) in links.iter().filter_map(|link| link.split_once("&amp;at=")) {
                let target = render(hanoi_course::find(name).unwrap(), language);
                assert!(target.contains(&format!(" id=\"{anchor}\"")), "{name} {anchor}");
            }
        }
    }
}
