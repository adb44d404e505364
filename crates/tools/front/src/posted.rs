//! A handout as a lecturer posts it: a zip. Only its `handout.json` is read, and nothing is unpacked.

use std::io::{Cursor, Read};

use anyhow::{Context, Result, bail, ensure};
use hanoi_judge::handout::{Contents, FILE};
use hanoi_judge::{AnswerLanguage, Exercise, text};
use zip::ZipArchive;

/// The most bytes in the zip.
pub const MAX_HANDOUT: usize = 8 << 20;
/// The most bytes in its `handout.json`: many times those of all the built-in exercises.
const MAX_JSON: usize = 2 << 20;

pub struct Posted {
    /// A folder among the student's work. The same handout always gets the same one.
    pub id: String,
    /// Its `handout.json`.
    pub json: String,
    pub title: Option<String>,
    pub exercises: Vec<Exercise>,
}

impl Posted {
    pub fn unpack(zip: &[u8], languages: &[AnswerLanguage]) -> Result<Posted> {
        ensure!(zip.len() <= MAX_HANDOUT, "a handout may have {} MB at most", MAX_HANDOUT >> 20);
        let json = json_in(zip)?;
        let (Contents { title, .. }, exercises) = Contents::read(&json, FILE, languages)?;
        let words = hanoi_text::slug(title.as_deref().unwrap_or_default());
        let words = words.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').take(40);
        let name = format!("{}-{}", String::from_iter(words), &text::digest(&json)[..8]);
        Ok(Posted {
            id: format!("handouts/{}", name.trim_start_matches('-')),
            json,
            title,
            exercises,
        })
    }
}

fn json_in(zip: &[u8]) -> Result<String> {
    let damaged = "this is not a zip file, or it is damaged; download the handout again";
    let mut zip = ZipArchive::new(Cursor::new(zip)).ok().context(damaged)?;
    let is_it = |name: &&str| name.rsplit(['/', '\\']).next() == Some(FILE);
    let name = match zip.file_names().filter(is_it).collect::<Vec<_>>()[..] {
        [name] => name.to_owned(),
        [] => {
            bail!("this zip is not a handout, as it has no {FILE}; open the one from your lecturer")
        }
        _ => bail!("this zip holds several handouts; make a zip of the one that you want"),
    };
    let mut bytes = Vec::new();
    let file = zip.by_name(&name).context(damaged)?;
    file.take(MAX_JSON as u64 + 1).read_to_end(&mut bytes).context(damaged)?;
    ensure!(bytes.len() <= MAX_JSON, "a handout's {FILE} may have {} MB at most", MAX_JSON >> 20);
    Ok(hanoi_text::decode(&bytes))
}
