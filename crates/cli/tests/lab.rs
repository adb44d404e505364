//! `hanoi lab`, over HTTP. Every request goes to the lab that its test started.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use common::{command, refusal};
use serde_json::{Value, json};
use tempfile::TempDir;

const TRY: &str = "01-recursive/try.rs";

struct Lab {
    child: Child,
    host: String,
    token: String,
}

impl Lab {
    fn start(folder: &Path, args: &[&str]) -> Lab {
        let mut lab = command(&["lab", "--no-open"]);
        // If it is killed while it compiles, its scratch folder goes with ours.
        lab.args(args).current_dir(folder).env("TMPDIR", folder);
        let mut child = lab.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, rest) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
        Lab { child, host: host.into(), token: rest.split_once("token=").unwrap().1.into() }
    }

    /// HTTP/1.0, so that the lab hangs up after it answers.
    fn send(&self, request: &str, headers: &[String], body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{request} HTTP/1.0\r\n{}\r\n\r\n{body}", headers.join("\r\n")).unwrap();
        stream.shutdown(std::net::Shutdown::Write).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), body.into())
    }

    /// Host, Origin, token and length, as the lab's own page sends them.
    fn headers(&self, length: usize) -> [String; 4] {
        [
            format!("Host: {}", self.host),
            format!("Origin: http://{}", self.host),
            format!("Authorization: Bearer {}", self.token),
            format!("Content-Length: {length}"),
        ]
    }

    fn ask(&self, question: Value) -> Value {
        let body = question.to_string();
        let (status, answer) = self.send("POST /api", &self.headers(body.len()), &body);
        assert_eq!(status, 200, "{answer}");
        serde_json::from_str(&answer).unwrap()
    }

    fn change(&self, file: &str, change: Value) -> Value {
        self.ask(json!({ "do": "file", "file": file, "change": change }))
    }

    fn read(&self, file: &str) -> Value {
        self.change(file, json!({ "how": "read" }))
    }

    fn save(&self, file: &str, text: &str, seen: &Value) -> Value {
        self.change(file, json!({ "how": "save", "text": text, "version": seen["version"] }))
    }

    fn run(&self, file: &str, text: &str) -> Value {
        self.ask(json!({ "do": "run", "file": file, "text": text, "input": "" }))
    }
}

impl Drop for Lab {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn start() -> (TempDir, Lab) {
    let folder = tempfile::tempdir().unwrap();
    let lab = Lab::start(folder.path(), &[]);
    (folder, lab)
}

fn edited(folder: &TempDir) -> PathBuf {
    folder.path().join("hanoi-lab").join(TRY)
}

#[test]
fn only_its_own_page_gets_in() {
    let (folder, lab) = start();
    assert!(lab.host.starts_with("127.0.0.1:"));
    let change = json!({ "how": "keep-mine", "text": "mine" });
    let body = json!({ "do": "file", "file": TRY, "change": change }).to_string();
    let (host, token) = (&lab.host, &lab.token);
    for (place, header) in [
        (0, "Host: elsewhere.invalid".into()),
        (0, format!("Host: {}", host.replace("127.0.0.1", "127.0.0.1.invalid"))),
        (1, "Origin: http://elsewhere.invalid".into()),
        (1, format!("Origin: http://{host}0")),
        (1, "Origin: null".into()),
        (2, "Accept: */*".into()),
        (2, "Authorization: Bearer".into()),
        (2, format!("Authorization: Bearer {}", &token[..31])),
        (2, format!("Authorization: Bearer {}", "0".repeat(32))),
    ] {
        let mut headers = lab.headers(body.len());
        headers[place] = header;
        assert_eq!(lab.send("POST /api", &headers, &body).0, 403, "{headers:?}");
    }
    assert_eq!(lab.send("GET /", &["Host: elsewhere.invalid".into()], "").0, 403);
    assert!(!edited(&folder).exists());

    assert_eq!(lab.send("POST /api", &lab.headers(body.len()), &body).0, 200);
    assert_eq!(fs::read_to_string(edited(&folder)).unwrap(), "mine");
    assert_ne!(start().1.token, lab.token);
}

#[test]
fn no_file_but_its_own_is_served_or_written() {
    let (folder, lab) = start();
    fs::write(folder.path().join("private.rs"), "private").unwrap();
    for path in ["/private.rs", "/../private.rs", "/lessons/recursive/../../private.rs", "/api"] {
        assert_eq!(lab.send(&format!("GET {path}"), &lab.headers(0), "").0, 404, "{path}");
    }
    assert_eq!(lab.send("GET /", &lab.headers(0)[..1], "").0, 200);
    for file in ["private.rs", "../private.rs", "01-recursive/../../private.rs"] {
        let answer = lab.change(file, json!({ "how": "keep-mine", "text": "" }));
        assert_eq!(answer["error"], "the lab has no such file");
    }
    #[cfg(unix)]
    {
        fs::create_dir_all(edited(&folder).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(folder.path().join("private.rs"), edited(&folder)).unwrap();
        for how in ["read", "reset"] {
            let answer = lab.change(TRY, json!({ "how": how }));
            assert!(answer["error"].as_str().unwrap().contains("is a link"));
        }
    }
    assert_eq!(fs::read_to_string(folder.path().join("private.rs")).unwrap(), "private");
}

#[test]
fn a_large_or_broken_request_is_refused() {
    let (_folder, lab) = start();
    let padded = |length: usize| format!("{{\"do\":\"stop\"}}{}", " ".repeat(length - 13));
    let status = |length| lab.send("POST /api", &lab.headers(length), &padded(length)).0;
    assert_eq!([256 << 10, (256 << 10) + 1, 8 << 20].map(status), [200, 413, 413]);
    // It does not wait for the rest.
    assert_eq!(lab.send("POST /api", &lab.headers(1 << 30), "").0, 413);
    assert_eq!(lab.send("POST /api", &lab.headers(1), "{").0, 400);
}

#[test]
fn edits_outlive_a_restart_and_a_reset_keeps_a_backup() {
    let (folder, lab) = start();
    let starter = lab.read(TRY);
    assert_eq!(starter["text"], include_str!("../../01-recursive/examples/try.rs"));
    assert!(!folder.path().join("hanoi-lab").exists());
    lab.save(TRY, "first", &starter);
    drop(lab);

    let lab = Lab::start(folder.path(), &["recursive"]);
    assert_eq!(lab.read(TRY)["text"], "first");
    assert_eq!(lab.change(TRY, json!({ "how": "reset" }))["text"], starter["text"]);
    lab.save(TRY, "second", &starter);
    lab.change(TRY, json!({ "how": "reset" }));
    let backup = |name| fs::read_to_string(edited(&folder).with_file_name(name)).unwrap();
    assert_eq!(["try.rs.1.bak", "try.rs.2.bak"].map(backup), ["first", "second"]);
}

#[test]
fn a_file_of_ones_own_is_never_overwritten_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let write = |bytes: &[u8]| fs::write(folder.path().join("own.py"), bytes).unwrap();
    write(b"a\r\nb\r\n");
    let lab = Lab::start(folder.path(), &["own.py"]);
    let seen = lab.read("own.py");
    assert_eq!(seen["text"], "a\nb\n");
    let seen = lab.save("own.py", "a\nc\n", &seen);
    assert_eq!(read("own.py"), b"a\r\nc\r\n");

    write(b"# caf\xe9");
    assert_eq!(lab.save("own.py", "mine", &seen)["version"], Value::Null);
    assert_eq!(read("own.py"), b"# caf\xe9");

    // That was not UTF-8, so even a save that is asked for keeps its bytes.
    lab.save("own.py", "mine", &lab.read("own.py"));
    assert_eq!([read("own.py"), read("own.py.1.bak")], [&b"mine"[..], b"# caf\xe9"]);
}

/// Starts a program that never ends, and waits until it has written its process id.
fn with_runaway(
    folder: &TempDir,
    lab: &Lab,
    interrupt: impl FnOnce(&str),
) -> thread::Result<Value> {
    let source = r#"
        fn wait(n: u8) {
            std::fs::write("new", std::process::id().to_string()).unwrap();
            std::fs::rename("new", "id").unwrap();
            std::thread::sleep(std::time::Duration::MAX);
        }
        fn main() { wait(1) }"#;
    thread::scope(|scope| {
        let run = scope.spawn(|| lab.run(TRY, source));
        let id = folder.path().join("id");
        while !id.exists() && !run.is_finished() {
            thread::sleep(Duration::from_millis(10));
        }
        interrupt(&fs::read_to_string(id).unwrap());
        run.join()
    })
}

#[test]
fn a_new_run_cancels_the_old_one() {
    let (folder, lab) = start();
    let old = with_runaway(&folder, &lab, |_| {
        assert_eq!(lab.run(TRY, r#"fn main() { print!("new") }"#)["output"], "new");
    });
    let old = old.unwrap();
    assert_eq!([&old["outcome"], &old["summary"]], ["cut", "1 call, at most 1 deep."]);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_leaves_nothing_running() {
    let (folder, mut lab) = start();
    let mut program = PathBuf::new();
    let _unanswered = with_runaway(&folder, &lab, |id| {
        program = Path::new("/proc").join(id);
        assert!(program.exists());
        let signal = format!("kill -INT {}", lab.child.id());
        std::process::Command::new("sh").args(["-c", &signal]).status().unwrap();
    });
    assert!(!lab.child.wait().unwrap().success());
    assert!(!program.exists());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "only the id is left");
}

#[test]
fn what_cannot_start_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    assert!(refusal(&["lab", "--no-open", "--port", &port]).contains("in use"));
    assert!(refusal(&["lab", "--no-open", "recursve"]).contains("did you mean \"recursive\""));
    assert!(refusal(&["lab", "--no-open", "missing.py"]).contains("cannot read missing.py"));
    assert!(refusal(&["lab", "--no-open", "Cargo.toml"]).contains("only Rust and Python"));
}
