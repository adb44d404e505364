//! A lesson's README as HTML, in one language, for a reader who has no terminal and no checkout.

use hanoi_judge::{AnswerLanguage, Exercise};
use hanoi_lesson::{Lesson, blocks};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd, html};

use crate::course::{TOWERS, address, folder_name, id, of_lessons, programs};

/// The course's own commands, which are the same in every language.
const COMMANDS: [&str; 2] = ["hanoi", "just"];

pub struct Prose<'a> {
    pub lessons: &'a [Lesson],
    pub lesson: &'a Lesson,
    pub language: AnswerLanguage,
    pub exercises: &'a [Exercise],
    pub book: Option<&'a str>,
}

impl Prose<'_> {
    pub fn html(&self) -> String {
        let readme = self.lesson.file("README.md").unwrap_or_default();
        let markdown = blocks::keep_only(of_lessons(self.language), readme);
        let mut events = without_commands(&markdown);
        let mut is_linked = false;
        for index in 0..events.len() {
            let (event, rest) = events[index..].split_first_mut().expect("the index is in range");
            match event {
                Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(rest)),
                Event::Start(Tag::Image { dest_url, .. }) => {
                    *dest_url = address(self.lesson, dest_url).unwrap_or_default().into();
                }
                Event::Start(Tag::Link { dest_url, .. }) => {
                    let destination = self.destination(dest_url);
                    is_linked = destination.is_some();
                    match destination {
                        Some(address) => *dest_url = address.into(),
                        None => *event = Event::Text("".into()),
                    }
                }
                Event::End(TagEnd::Link) if !is_linked => *event = Event::Text("".into()),
                _ => {}
            }
        }
        let mut text = String::new();
        html::push_html(&mut text, events.into_iter());
        text
    }

    /// `None` for what only a checkout has.
    fn destination(&self, written: &str) -> Option<String> {
        let (path, anchor) = written.split_once('#').unwrap_or((written, ""));
        if path.starts_with("https://") {
            return Some(written.into());
        }
        if let Some(guide) = path.strip_prefix("../../") {
            return self.guide(guide);
        }
        let elsewhere = self.lessons.iter().find_map(|other| {
            Some((other, path.strip_prefix(&format!("../{}/", folder_name(other)))?))
        });
        let (lesson, path) = elsewhere.unwrap_or((self.lesson, path));
        let file = id(lesson, path);
        let is_program = programs(lesson, self.language).iter().any(|it| it.id == file);
        let place = match path {
            "" | "README.md" if anchor.is_empty() => String::new(),
            "" | "README.md" => format!("&at={anchor}"),
            _ if is_program && !path.starts_with("src/") => format!("&file={file}"),
            _ => return address(lesson, path),
        };
        Some(format!("#lesson={}{place}", lesson.name))
    }

    fn guide(&self, path: &str) -> Option<String> {
        match path {
            "docs/page.md" => Some(format!("{TOWERS}#watch?language={}", self.language.key())),
            "docs/exercises.md" => {
                let first =
                    self.exercises.iter().find(|it| it.lesson == Some(self.lesson.number))?;
                Some(format!("#lesson={}&task={}", self.lesson.name, first.name))
            }
            _ => Some(format!("{}{}.html", self.book?, path.strip_suffix(".md")?)),
        }
    }
}

/// Leaves out the `sh` blocks, and each paragraph that quotes a command. The first block runs the
/// short program, so it names the language's own command.
fn without_commands(markdown: &str) -> Vec<Event<'_>> {
    let own = markdown.split_once("```sh").and_then(|(_, rest)| rest.split_whitespace().next());
    let is_command = |event: &Event| {
        let Event::Code(code) = event else { return false };
        code.split(' ').next().is_some_and(|word| COMMANDS.contains(&word) || own == Some(word))
    };
    let (mut kept, mut paragraph) = (Vec::new(), 0);
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &*kind == "sh" => {
                events.find(|event| *event == Event::End(TagEnd::CodeBlock));
            }
            Event::End(TagEnd::Paragraph) if kept[paragraph..].iter().any(is_command) => {
                kept.truncate(paragraph);
            }
            Event::Start(Tag::Paragraph) => {
                paragraph = kept.len();
                kept.push(event);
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
