//! `lab`: the course in the browser, with an editor.

use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::{Error, Result, ensure};
use hanoi_classroom::{AnswerLanguage, CAPS, catalogue, handout};
use hanoi_lab::{Lab, Settings, Subject};
use hanoi_runner::Caps;

use crate::caps::CapFlags;
use crate::choice::or_preferred;
use crate::print::{say, tell};

const FOLDER: &str = "hanoi-lab";

/// Read the lessons, run and step through programs, and do the exercises in the browser
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi lab\n  hanoi lab recursive --language python\n  \
                        hanoi lab towers.py\n  hanoi lab week-1.zip")]
pub struct Args {
    /// A lesson's name or number; a program of your own, which may be new; or a handout's folder
    /// or zip [default: the first lesson]
    #[arg(value_name = "LESSON | FILE | HANDOUT")]
    subject: Option<PathBuf>,
    /// The language to read and write in [default: HANOI_LANGUAGE, or your last choice]
    #[arg(long, value_name = "LANGUAGE", value_parser = catalogue::language)]
    language: Option<AnswerLanguage>,
    /// The port to listen on [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address, and do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    caps: CapFlags,
}

pub fn run(Args { subject, language, port, no_open, caps }: Args) -> Result<ExitCode> {
    let lab = Lab::start(Settings {
        folder: FOLDER.into(),
        subject: subject.map_or(Ok(Subject::Lesson(&hanoi_course::LESSONS[0])), meant_by)?,
        language: or_preferred(language)?,
        port: port.unwrap_or(0),
        caps: caps.over(Caps::DEFAULT),
        exercise_caps: caps.over(CAPS),
    })?;
    let place = path::absolute(&lab.place)?;

    say(&lab.address)?;
    let opening = match (!no_open).then(|| lab.open_browser()) {
        Some(Ok(())) => "If no browser shows the lab, open that address yourself.",
        Some(Err(_)) => "No browser could be started. Open that address yourself.",
        None => "Open that address in a browser.",
    };
    tell(&format!(
        "\n{opening} Ctrl-C stops the lab.\nYour edits are saved in {}",
        place.display()
    ));
    lab.serve();
    Ok(ExitCode::SUCCESS)
}

fn meant_by(path: PathBuf) -> Result<Subject> {
    if path.join(handout::FILE).is_file() {
        return Ok(Subject::Handout(path));
    }
    let lesson = hanoi_course::find(&path.to_string_lossy());
    ensure!(
        lesson.is_ok() || !path.is_dir(),
        "{} is not a handout, as it has no {}; name the folder that your lecturer gave you",
        path.display(),
        handout::FILE
    );
    Ok(match path.extension() {
        None => Subject::Lesson(lesson.map_err(Error::msg)?),
        Some(ending) if ending.eq_ignore_ascii_case("zip") => Subject::Zip(path),
        Some(_) => Subject::File(path),
    })
}
