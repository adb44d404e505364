//! Exercises as a student sees them: no solutions, and no cases.

use hanoi_judge::{Exercise, Kind};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use serde::Serialize;

use crate::Entry;

#[derive(Serialize)]
pub struct Sheet {
    /// A folder among the student's work.
    pub id: String,
    pub title: String,
    pub language: String,
    pub tasks: Vec<Task>,
}

#[derive(Serialize)]
pub struct Task {
    pub name: String,
    pub kind: Kind,
    pub lesson: Option<u32>,
    pub html: String,
    pub hints: Vec<String>,
    pub file: Entry,
}

/// The `exercises` are all in one language.
pub fn sheet(id: &str, title: Option<&str>, exercises: &[Exercise]) -> Sheet {
    let task = |exercise: &Exercise| Task {
        name: exercise.name.clone(),
        kind: exercise.kind,
        lesson: exercise.lesson,
        html: harmless_html(&exercise.task),
        hints: exercise.hints.iter().map(|hint| harmless_html(hint)).collect(),
        file: Entry {
            id: format!("{id}/{}", exercise.answer_path()),
            name: exercise.file_name(),
            language: (exercise.kind != Kind::Predict).then(|| exercise.language.key()),
            starter: exercise.starter.clone(),
        },
    };
    Sheet {
        id: id.into(),
        title: title.unwrap_or("Exercises on recursion").into(),
        language: exercises.first().map(|it| it.language.key()).unwrap_or_default(),
        tasks: exercises.iter().map(task).collect(),
    }
}

/// Somebody else's Markdown. Its HTML, and the address of a link or a picture, are shown as text.
fn harmless_html(markdown: &str) -> String {
    let mut addresses = Vec::new();
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            addresses.push(dest_url);
            Event::Text("".into())
        }
        Event::End(TagEnd::Link | TagEnd::Image) => {
            Event::Text(addresses.pop().map(|it| format!(" ({it})")).unwrap_or_default().into())
        }
        event => event,
    });
    let mut text = String::new();
    html::push_html(&mut text, events);
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_task_keeps_its_markdown_and_adds_no_markup_of_its_own() {
        let task =
            "<script>x</script>\n\n*a* <b>b</b> [c](javascript:c) ![d](d.png)\n\n```\"><i>\n```";
        assert_eq!(
            harmless_html(task),
            "<p>&lt;script&gt;x&lt;/script&gt;\n</p>\n\
             <p><em>a</em> &lt;b&gt;b&lt;/b&gt; c (javascript:c) d (d.png)</p>\n\
             <pre><code class=\"language-&quot;&gt;&lt;i&gt;\"></code></pre>\n"
        );
    }
}
