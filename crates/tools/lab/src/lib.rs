//! The local server that puts an editor beside a lesson.
//!
//! Internal to the `hanoi` program. A request passes the `guard`, and is then answered from
//! `assets` or by the `api`. The script in `page/` is the other half.

mod api;
mod assets;
mod document;
mod guard;
mod prose;
mod runs;
mod server;
mod shelf;

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use hanoi_course::LESSONS;
use hanoi_lesson::Lesson;
use hanoi_runner::Caps;

use api::Api;
use guard::Guard;
use shelf::Shelf;

pub struct Settings {
    /// Where edits of the lessons' programs go. It is made at the first edit.
    pub folder: PathBuf,
    /// The lesson to open, if not the first.
    pub lesson: Option<&'static Lesson>,
    /// A program of the user's own, to edit where it is.
    pub file: Option<PathBuf>,
    /// 0 for any that is free.
    pub port: u16,
    pub caps: Caps,
}

/// A lab that is listening.
pub struct Lab {
    /// With the token.
    pub address: String,
    server: oxhttp::ListeningServer,
}

impl Lab {
    /// # Errors
    /// If the user's file cannot be traced, or the port is in use.
    pub fn start(Settings { folder, lesson, file, port, caps }: Settings) -> Result<Lab> {
        let api = Api::new(Shelf::new(&folder, file.as_deref())?, caps);
        // The server cannot say which port it was given, so we find one first.
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).and_then(|it| it.local_addr());
        let socket = socket.map_err(|error| cannot_listen(port, &error))?;
        let guard = Guard::new(socket.port())?;
        let lesson = lesson.unwrap_or(&LESSONS[0]).name;
        let address = format!("http://{socket}/#lesson={lesson}&token={}", guard.token());
        let server = server::spawn(socket, guard, api);
        Ok(Lab { address, server: server.map_err(|error| cannot_listen(socket.port(), &error))? })
    }

    /// Goes through a private file, as other users of the machine can read a browser's arguments.
    pub fn open_browser(&self) -> Result<()> {
        let address = self.address.replace('&', "&amp;");
        let page =
            format!(r#"<!doctype html><meta http-equiv="refresh" content="0;url={address}">"#);
        Ok(hanoi_viewer::open(&hanoi_viewer::save_temporary(&page)?)?)
    }

    /// Serves until the process is stopped.
    pub fn wait(self) -> Result<()> {
        runs::warm_up();
        self.server.join().context("the lab stopped")
    }
}

fn cannot_listen(port: u16, error: &io::Error) -> anyhow::Error {
    let reason = match error.kind() {
        ErrorKind::AddrInUse => "it is in use, perhaps by another lab".into(),
        _ => error.to_string(),
    };
    anyhow!("cannot listen on port {port}: {reason}; leave out --port to get a free one")
}
