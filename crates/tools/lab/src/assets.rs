//! All that the lab serves. It is built into the program, so no address leads to the disk.

use hanoi_course::LESSONS;
use hanoi_front::TOWERS;
use hanoi_lesson::DEFAULT_DISKS;

use crate::http::TEXT;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// The type and the text of what is at `path`.
pub fn find(path: &str) -> Option<(&'static str, String)> {
    let (kind, text) = match path.strip_prefix('/')? {
        "" => (HTML, include_str!("../page/index.html")),
        "backend.js" => (SCRIPT, include_str!("../page/backend.js")),
        // `npm run bundle` makes these two from the rest of `page/`.
        "lab.js" => (SCRIPT, include_str!("../generated/lab.js")),
        "lab.css" => ("text/css; charset=utf-8", include_str!("../generated/lab.css")),
        TOWERS => return Some((HTML, hanoi_viewer::page(DEFAULT_DISKS, None, None, None).ok()?)),
        wanted => {
            let (_, text) = hanoi_front::files(LESSONS).find(|(address, _)| address == wanted)?;
            (if wanted.ends_with(".svg") { "image/svg+xml" } else { TEXT }, text)
        }
    };
    Some((kind, text.into()))
}
