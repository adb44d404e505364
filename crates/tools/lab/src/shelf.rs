//! All that can be edited. A request can name what is here, and never a path.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, ensure};
use hanoi_classroom::handout::{self, Handout};
use hanoi_classroom::{catalogue, languages};
use hanoi_course::LESSONS;
use hanoi_front::{Entry, Posted};
use hanoi_judge::handout::Contents;
use hanoi_languages::{SourceFile, can_trace};
use hanoi_runner::{Caps, Language};

use crate::document::{Document, ensure_no_link};
use crate::workbook::Workbook;

const NO_SUCH_FILE: &str = "the lab has no such file";
/// Where the handouts from zips are, inside the lab's folder.
const HANDOUTS: &str = "handouts";
/// The id of the handout whose folder the user named.
const OWN_HANDOUT: &str = "handout/own";

pub struct Shelf {
    folder: PathBuf,
    caps: Caps,
    own: Option<(Entry, PathBuf)>,
    /// Those that have been asked for so far, by their ids.
    workbooks: Mutex<BTreeMap<String, Arc<Workbook>>>,
}

impl Shelf {
    /// The `caps` are for the exercises.
    pub fn new(folder: &Path, caps: Caps) -> Shelf {
        Shelf { folder: folder.into(), caps, own: None, workbooks: Mutex::default() }
    }

    pub fn add_own(&mut self, path: &Path) -> Result<()> {
        if path.exists() || !can_trace(path) {
            SourceFile::open(path)?;
        }
        let name: String = path.file_name().unwrap_or_default().to_string_lossy().into();
        let language = Language::of(path).map(|it| it.key().into());
        self.own =
            Some((Entry { id: name.clone(), name, language, starter: "".into() }, path.into()));
        Ok(())
    }

    pub fn own(&self) -> Option<&Entry> {
        self.own.as_ref().map(|(entry, _)| entry)
    }

    pub fn add_handout(&self, folder: &Path) -> Result<Arc<Workbook>> {
        Ok(self.add(OWN_HANDOUT, Handout::around(folder, self.caps)?))
    }

    /// Writes the handout in a `zip` as `hanoi assign` would, unless it is there already.
    pub fn unpack(&self, zip: &[u8]) -> Result<Arc<Workbook>> {
        let Posted { id, json, title, exercises } = Posted::unpack(zip, &languages())?;
        let root = self.folder.join(&id);
        ensure_no_link(&self.folder, &root.join(handout::FILE))?;
        if !root.join(handout::FILE).exists() {
            handout::assign(&root, &exercises, title.as_deref())?;
            hanoi_files::write_new(&root.join(handout::FILE), json)?;
        }
        self.posted(&id)
    }

    /// One that is damaged is left out, and opening its zip again says what is wrong.
    pub fn handouts(&self) -> Vec<Arc<Workbook>> {
        let own = self.known().get(OWN_HANDOUT).cloned();
        let posted = self.posted_ids().filter_map(|id| self.posted(&id).ok());
        own.into_iter().chain(posted).collect()
    }

    pub fn workbook(&self, id: &str) -> Result<Arc<Workbook>> {
        if let Some(known) = self.known().get(id) {
            return Ok(known.clone());
        }
        if self.posted_ids().any(|it| it == id) {
            return self.posted(id);
        }
        let language = languages().into_iter().find(|it| id == format!("exercises/{}", it.key()));
        let language = Some(language.context(NO_SUCH_FILE)?);
        let whole = catalogue::Choice { language, ..Default::default() }.exercises()?;
        // As in a handout, the marking cases are left behind.
        let (_, exercises) = Contents::read(&Contents::write(&whole, None)?, id, &languages())?;
        let root = self.folder.join(id);
        ensure_no_link(&self.folder, &root)?;
        Ok(self.add(id, Handout::new(&root, None, exercises, self.caps)))
    }

    /// A lesson's program, an empty file, or the user's own.
    pub fn program(&self, id: &str) -> Result<Document> {
        if let Some((_, path)) = self.own.as_ref().filter(|(entry, _)| entry.id == id) {
            return Ok(Document::at(path));
        }
        let mut entries = languages().into_iter().flat_map(|language| {
            let lessons = LESSONS.iter().flat_map(move |it| hanoi_front::programs(it, language));
            lessons.chain([hanoi_front::blank(language)])
        });
        ensure!(entries.any(|entry| entry.id == id), NO_SUCH_FILE);
        Ok(Document::inside(&self.folder, id))
    }

    /// A program, or an answer.
    pub fn document(&self, id: &str) -> Result<Document> {
        let Some((sheet, _)) = id.rsplit_once("/answers/") else { return self.program(id) };
        self.workbook(sheet)?.document(id).context(NO_SUCH_FILE)
    }

    fn posted_ids(&self) -> impl Iterator<Item = String> {
        let folders = fs::read_dir(self.folder.join(HANDOUTS)).into_iter().flatten().flatten();
        let handouts = folders.filter(|it| it.path().join(handout::FILE).is_file());
        handouts.filter_map(|it| Some(format!("{HANDOUTS}/{}", it.file_name().to_str()?)))
    }

    fn posted(&self, id: &str) -> Result<Arc<Workbook>> {
        let root = self.folder.join(id);
        ensure_no_link(&self.folder, &root)?;
        Ok(self.add(id, Handout::around(&root, self.caps)?))
    }

    fn add(&self, id: &str, handout: Handout) -> Arc<Workbook> {
        let workbook = Arc::new(Workbook::new(id, handout));
        self.known().insert(id.into(), workbook.clone());
        workbook
    }

    fn known(&self) -> MutexGuard<'_, BTreeMap<String, Arc<Workbook>>> {
        self.workbooks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
