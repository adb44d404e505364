//! Puts the files of `page/` and the data together as one file.

const INDEX: &str = include_str!("../page/index.html");

const STYLES: [&str; 9] = [
    include_str!("../page/base.css"),
    include_str!("../page/layout.css"),
    include_str!("../page/stepper.css"),
    include_str!("../page/board.css"),
    include_str!("../page/panels.css"),
    include_str!("../page/frames.css"),
    include_str!("../page/tree.css"),
    include_str!("../page/game.css"),
    include_str!("../page/worksheet.css"),
];

/// `npm run bundle` makes it from `page/main.js`.
const SCRIPT: &str = include_str!("../generated/page.js");

pub fn assemble(json: &str) -> String {
    // JSON has `<` only inside strings, and without it a user's text cannot end the element.
    let json = json.replace('<', r"\u003c");
    let scripts = format!(
        "<script type=\"application/json\" id=\"data\">{json}</script>\n\
         <script type=\"module\">\n{SCRIPT}</script>"
    );
    INDEX
        .replace("<!-- styles -->", &format!("<style>\n{}</style>", STYLES.concat()))
        .replace("<!-- scripts -->", &scripts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_refers_to_no_other_file() {
        let html = assemble("{}");
        for reference in ["stylesheet\"", "src=", "import{", "url("] {
            assert!(!html.contains(reference), "{reference}");
        }
    }

    #[test]
    fn data_adds_no_markup() {
        let tags = |json| assemble(json).matches('<').count();
        assert_eq!(tags(r#""</script><!--<script>""#), tags("{}"));
    }
}
