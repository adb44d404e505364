//! The local server that puts an editor beside a lesson.
//!
//! Internal to the `hanoi` program. A request passes the `guard`, and is then answered from
//! `assets` or by the `api`. The script in `page/` is the other half.

mod api;
mod assets;
mod choice;
mod document;
mod guard;
mod http;
mod runs;
mod server;
mod shelf;
mod workbook;

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result, anyhow};
use hanoi_classroom::AnswerLanguage;
use hanoi_lesson::Lesson;
use hanoi_runner::{Caps, Scratch};

use api::Api;
use choice::Choice;
use guard::Guard;
use server::Server;
use shelf::Shelf;

pub struct Settings {
    /// Where the work on the lessons goes. It is made when there is something to keep.
    pub folder: PathBuf,
    pub subject: Subject,
    pub language: Option<AnswerLanguage>,
    /// 0 for any that is free.
    pub port: u16,
    pub caps: Caps,
    pub exercise_caps: Caps,
}

/// What the lab opens on.
pub enum Subject {
    Lesson(&'static Lesson),
    /// A program of the user's own, to edit where it is. It need not exist yet.
    File(PathBuf),
    /// A handout's folder, likewise.
    Handout(PathBuf),
    Zip(PathBuf),
}

/// A lab that is listening.
pub struct Lab {
    /// With the token.
    pub address: String,
    /// Where the work on its subject is saved.
    pub place: PathBuf,
    listener: TcpListener,
    server: Server,
}

impl Lab {
    /// # Errors
    /// If the subject cannot be opened, or the port is in use.
    pub fn start(settings: Settings) -> Result<Lab> {
        let Settings { folder, subject, language, port, caps, exercise_caps } = settings;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = listener.map_err(|error| cannot_listen(port, &error))?;
        Scratch::sweep();
        let mut shelf = Shelf::new(&folder, exercise_caps);
        let (mut place, mut handout, mut lesson) = (folder.clone(), None, String::new());
        match subject {
            Subject::Lesson(it) => lesson = format!("lesson={}&", it.name),
            Subject::File(path) => {
                shelf.add_own(&path)?;
                place = path;
            }
            Subject::Handout(path) => handout = Some(shelf.add_handout(&path)?),
            Subject::Zip(path) => handout = Some(shelf.unpack(&read_zip(&path)?)?),
        }
        let own = shelf.own().and_then(|entry| entry.language.as_deref());
        let needed = handout.as_ref().map(|it| &*it.sheet.language).or(own);
        let choice = Choice::new(&folder, language, needed);
        place = handout.as_ref().map_or(place, |it| it.root().to_owned());

        let socket = listener.local_addr()?;
        let guard = Guard::new(socket.port())?;
        let address = format!("http://{socket}/#{lesson}token={}", guard.token());
        let api = Api::new(shelf, choice, handout.map(|it| it.sheet.id.clone()), caps);
        Ok(Lab { address, place, listener, server: Server::new(guard, api) })
    }

    /// Goes through a private file, as other users of the machine can read a browser's arguments.
    pub fn open_browser(&self) -> Result<()> {
        let address = self.address.replace('&', "&amp;");
        let mut file =
            tempfile::Builder::new().prefix(Scratch::PREFIX).suffix(".html").tempfile()?;
        write!(file, r#"<!doctype html><meta http-equiv="refresh" content="0;url={address}">"#)?;
        let path = file.into_temp_path();
        hanoi_viewer::open(&path)?;
        self.server.keep_until_visited(path);
        Ok(())
    }

    /// Serves until the process is stopped.
    pub fn serve(self) {
        thread::scope(|scope| {
            scope.spawn(|| runs::warm_up(self.server.api.choice.language()));
            http::serve(&self.listener, &|request| self.server.respond(request));
        });
    }
}

/// Reads just past the limit, which is enough to have a larger file refused.
fn read_zip(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, enough) = (Vec::new(), hanoi_front::MAX_HANDOUT as u64 + 1);
    let read = File::open(path).and_then(|file| file.take(enough).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

fn cannot_listen(port: u16, error: &io::Error) -> anyhow::Error {
    let reason = match error.kind() {
        ErrorKind::AddrInUse => "it is in use, perhaps by another lab".into(),
        _ => error.to_string(),
    };
    anyhow!("cannot listen on port {port}: {reason}; leave out --port to get a free one")
}
