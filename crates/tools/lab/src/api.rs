//! What the page can ask for, once it has shown the token. `page/backend.js` is the other side.

use anyhow::{Context, Error, Result};
use hanoi_classroom::{AnswerLanguage, catalogue, languages};
use hanoi_course::LESSONS;
use hanoi_front::Ran;
use hanoi_languages::{Options, SourceFile, trace};
use hanoi_runner::{Caps, Language};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::choice::{Choice, obstacle};
use crate::runs::Runs;
use crate::shelf::Shelf;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Question {
    Start,
    Remember { language: String },
    Course { language: String },
    Load { file: String },
    Save { file: String, text: String, version: String },
    BackUp { file: String, text: String },
    Run { file: String, text: String, input: String, args: Vec<String> },
    Stop,
    Check { sheet: String, task: String },
    Trace { sheet: String, task: String },
    Hint { sheet: String, task: String },
    Progress { sheet: String },
    Handouts,
    HandIn { sheet: String },
}

pub struct Api {
    shelf: Shelf,
    pub choice: Choice,
    /// The id of the handout to open on.
    handout: Option<String>,
    caps: Caps,
    runs: Runs,
}

impl Api {
    pub fn new(shelf: Shelf, choice: Choice, handout: Option<String>, caps: Caps) -> Api {
        Api { shelf, choice, handout, caps, runs: Runs::default() }
    }

    pub fn answer(&self, question: Question) -> Result<Value> {
        let Api { shelf, runs, .. } = self;
        let named = |key: &str| catalogue::language(key).map_err(Error::msg);
        Ok(match question {
            Question::Start => self.start(),
            Question::Remember { language } => {
                self.choice.remember(named(&language)?);
                Value::Null
            }
            Question::Course { language } => {
                let language = named(&language)?;
                let workbook = shelf.workbook(&format!("exercises/{}", language.key()))?;
                json!(hanoi_front::course(LESSONS, language, workbook.exercises(), None))
            }
            Question::Load { file } => json!(shelf.document(&file)?.load()?),
            Question::Save { file, text, version } => {
                json!(shelf.document(&file)?.save(&text, &version)?)
            }
            Question::BackUp { file, text } => {
                json!(shelf.document(&file)?.back_up(&text)?.to_string_lossy())
            }
            Question::Run { file, text, input, args } => {
                let args = args.into_iter().map(Into::into).collect();
                json!(self.run(&file, text, &Options { input, args, caps: self.caps })?)
            }
            Question::Stop => {
                runs.stop();
                Value::Null
            }
            Question::Check { sheet, task } => {
                json!(runs.start(|cancelled| shelf.workbook(&sheet)?.check(&task, cancelled))?)
            }
            Question::Trace { sheet, task } => {
                json!(runs.start(|_| shelf.workbook(&sheet)?.trace(&task))?)
            }
            Question::Hint { sheet, task } => json!(shelf.workbook(&sheet)?.hint(&task)?),
            Question::Progress { sheet } => json!(shelf.workbook(&sheet)?.progress()),
            Question::Handouts => shelf.handouts().iter().map(|it| json!(it.sheet)).collect(),
            Question::HandIn { sheet } => json!(shelf.workbook(&sheet)?.hand_in()?),
        })
    }

    pub fn open_handout(&self, zip: &[u8]) -> Result<Value> {
        Ok(json!(self.shelf.unpack(zip)?.sheet))
    }

    fn start(&self) -> Value {
        let describe = |it: AnswerLanguage| json!({ "key": it.key(), "name": it.name(), "obstacle": obstacle(it) });
        json!({
            "languages": languages().into_iter().map(describe).collect::<Vec<_>>(),
            "language": self.choice.language().key(),
            "own": self.shelf.own(),
            "handout": self.handout,
            "book": null,
        })
    }

    fn run(&self, file: &str, source: String, options: &Options) -> Result<Ran> {
        let path = self.shelf.program(file)?.path;
        let language = Language::of(&path).context("this file is not a program")?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let program = SourceFile { path, language, source };
        let trace = self.runs.start(|cancelled| trace(&program, options, cancelled))?;
        hanoi_front::ran(&name, &program.source, &trace)
    }
}
