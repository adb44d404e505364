//! Puts the files of `page/` and the data together as one file.

const INDEX: &str = include_str!("../page/index.html");

/// The page's colours, type and controls, for other pages that should look the same.
pub const BASE_STYLE: &str = include_str!("../page/base.css");
/// The module of small helpers for the document. It imports nothing.
pub const DOM_SCRIPT: &str = include_str!("../page/dom.js");
/// The module that colours source code. It imports nothing.
pub const HIGHLIGHT_SCRIPT: &str = include_str!("../page/highlight.js");

const STYLES: [(&str, &str); 6] = [
    ("base.css", BASE_STYLE),
    ("layout.css", include_str!("../page/layout.css")),
    ("stepper.css", include_str!("../page/stepper.css")),
    ("board.css", include_str!("../page/board.css")),
    ("panels.css", include_str!("../page/panels.css")),
    ("game.css", include_str!("../page/game.css")),
];

/// Each module comes after those that it imports.
const MODULES: &[&str] = &[
    HIGHLIGHT_SCRIPT,
    include_str!("../page/data.js"),
    DOM_SCRIPT,
    include_str!("../page/address.js"),
    include_str!("../page/board.js"),
    include_str!("../page/player.js"),
    include_str!("../page/rows.js"),
    include_str!("../page/tree.js"),
    include_str!("../page/output.js"),
    include_str!("../page/stack.js"),
    include_str!("../page/listing.js"),
    include_str!("../page/binary.js"),
    include_str!("../page/findings.js"),
    include_str!("../page/stage.js"),
    include_str!("../page/stepper.js"),
    include_str!("../page/watch.js"),
    include_str!("../page/game.js"),
    include_str!("../page/main.js"),
];

pub fn assemble(json: &str) -> String {
    let mut html = INDEX.to_string();
    for (name, css) in STYLES {
        let link = format!(r#"<link rel="stylesheet" href="{name}" />"#);
        html = html.replace(&link, &format!("<style>\n{css}</style>"));
    }
    // Joined into one module, the files see each other's names without importing them.
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let script = lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n");
    // JSON has `<` only inside strings, and without it a user's text cannot end the element.
    let json = json.replace('<', r"\u003c");
    html.replace(
        r#"<script type="module" src="main.js"></script>"#,
        &format!(
            "<script type=\"application/json\" id=\"data\">{json}</script>\n\
             <script type=\"module\">\n{script}\n</script>"
        ),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_refers_to_no_other_file() {
        let html = assemble("{}");
        for reference in ["stylesheet\"", "src=", "\nimport ", "} from \"./dom", "url("] {
            assert!(!html.contains(reference), "{reference}");
        }
    }

    #[test]
    fn data_adds_no_markup() {
        let tags = |json| assemble(json).matches('<').count();
        assert_eq!(tags(r#""</script><!--<script>""#), tags("{}"));
    }
}
