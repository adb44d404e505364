//! All of a student's work as one zip. `docs/site.md` describes it.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use hanoi_judge::{hand_in, handout::format_of};
use wasm_bindgen::prelude::*;
use zip::ZipArchive;

use crate::told;

const MARKER: &str = "work.json";
const FORMAT: u64 = 1;
/// The most bytes in all its files together.
const MOST: u64 = 100 << 20;

/// Each file's text, by its path.
type Work = BTreeMap<String, String>;

#[wasm_bindgen(js_name = packWork)]
pub fn pack_work(json: &str) -> Result<Vec<u8>, JsError> {
    told(|| {
        let mut work: Work = serde_json::from_str(json)?;
        work.insert(MARKER.into(), format!("{{\"format\": {FORMAT}}}\n"));
        hand_in::archive(&Vec::from_iter(work.into_iter().map(|(path, text)| (path, text.into()))))
    })
}

#[wasm_bindgen(js_name = unpackWork)]
pub fn unpack_work(zip: &[u8]) -> Result<String, JsError> {
    told(|| Ok(serde_json::to_string(&unpack(zip)?)?))
}

fn unpack(zip: &[u8]) -> Result<Work> {
    let other =
        "this is not a file from \"Download my work\", or it is damaged; nothing is changed";
    let mut zip = ZipArchive::new(Cursor::new(zip)).ok().context(other)?;
    let (mut work, mut room) = (Work::new(), MOST);
    for place in 0..zip.len() {
        let mut file = zip.by_index(place).ok().context(other)?;
        let mut bytes = Vec::new();
        let size = file.by_ref().take(room + 1).read_to_end(&mut bytes).ok().context(other)?;
        let too_large = || format!("saved work may have {} MB at most", MOST >> 20);
        room = room.checked_sub(size as u64).with_context(too_large)?;
        if file.is_file() {
            work.insert(file.name().into(), String::from_utf8(bytes).ok().context(other)?);
        }
    }
    let format = work.remove(MARKER).and_then(|json| format_of(&json)).context(other)?;
    ensure!(format <= FORMAT, "this work was saved by a newer version of the site; open it there");
    Ok(work)
}
