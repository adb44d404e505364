//! All that the lab serves. It is built into the program, so no address leads to the disk.

use hanoi_course::LESSONS;
use hanoi_lesson::DEFAULT_DISKS;

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// The visualizer and the game.
pub const TOWERS: &str = "/towers.html";

/// The addresses follow the folders, so that the same imports work here and in the type checker.
const FILES: [(&str, &str, &str); 14] = [
    ("/", HTML, include_str!("../page/index.html")),
    ("/lab/page/layout.css", CSS, include_str!("../page/layout.css")),
    ("/lab/page/prose.css", CSS, include_str!("../page/prose.css")),
    ("/lab/page/editor.css", CSS, include_str!("../page/editor.css")),
    ("/lab/page/main.js", SCRIPT, include_str!("../page/main.js")),
    ("/lab/page/api.js", SCRIPT, include_str!("../page/api.js")),
    ("/lab/page/editor.js", SCRIPT, include_str!("../page/editor.js")),
    ("/lab/page/indent.js", SCRIPT, include_str!("../page/indent.js")),
    ("/lab/page/file.js", SCRIPT, include_str!("../page/file.js")),
    ("/lab/page/prose.js", SCRIPT, include_str!("../page/prose.js")),
    ("/lab/page/result.js", SCRIPT, include_str!("../page/result.js")),
    ("/viewer/page/base.css", CSS, hanoi_viewer::BASE_STYLE),
    ("/viewer/page/dom.js", SCRIPT, hanoi_viewer::DOM_SCRIPT),
    ("/viewer/page/highlight.js", SCRIPT, hanoi_viewer::HIGHLIGHT_SCRIPT),
];

/// The type and the text of what is at `address`.
pub fn find(address: &str) -> Option<(&'static str, String)> {
    if let Some(&(_, kind, text)) = FILES.iter().find(|(known, ..)| *known == address) {
        return Some((kind, text.into()));
    }
    if address == TOWERS {
        return Some((HTML, hanoi_viewer::page(DEFAULT_DISKS, None, None).ok()?));
    }
    let (name, path) = address.strip_prefix("/lessons/")?.split_once('/')?;
    let figure = LESSONS.iter().find(|lesson| lesson.name == name)?.file(path)?;
    path.ends_with(".svg").then(|| ("image/svg+xml", figure.into()))
}
