//! `hanoi lab`, over HTTP. Every request goes to the lab that its test started.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, SystemTime};

use common::{command, refusal};
use hanoi_judge::hand_in::archive;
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
        Lab::start_as(&mut command(&["lab", "--no-open"]), folder, args)
    }

    fn start_as(lab: &mut Command, folder: &Path, args: &[&str]) -> Lab {
        // If it is killed while it compiles, its scratch folder goes with ours.
        lab.args(args).current_dir(folder).env("TMPDIR", folder);
        let mut child = lab.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, rest) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
        Lab { child, host: host.into(), token: rest.split_once("token=").unwrap().1.into() }
    }

    fn send(&self, request: &str, headers: &[String], body: impl AsRef<[u8]>) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{request} HTTP/1.1\r\n{}\r\n\r\n", headers.join("\r\n")).unwrap();
        stream.write_all(body.as_ref()).unwrap();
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

    fn read(&self, file: &str) -> Value {
        self.ask(json!({ "do": "load", "file": file }))
    }

    fn save(&self, file: &str, text: &str, seen: &Value) -> Value {
        self.ask(json!({ "do": "save", "file": file, "text": text, "version": seen }))
    }

    fn write(&self, file: &str, text: &str) -> Value {
        self.save(file, text, &self.read(file)["version"])
    }

    fn run(&self, file: &str, text: &str) -> Value {
        self.ask(json!({ "do": "run", "file": file, "text": text, "input": "", "args": [] }))
    }

    fn open(&self, zip: &[u8]) -> Value {
        serde_json::from_str(&self.send("POST /handout", &self.headers(zip.len()), zip).1).unwrap()
    }

    fn language(&self) -> Value {
        self.ask(json!({ "do": "start" }))["language"].take()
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
    let version = &lab.read(TRY)["version"];
    let body = json!({ "do": "save", "file": TRY, "text": "mine", "version": version }).to_string();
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
        for request in ["POST /api", "POST /handout"] {
            assert_eq!(lab.send(request, &headers, &body).0, 403, "{headers:?}");
        }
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
    for file in [
        "private.rs",
        "../private.rs",
        "01-recursive/../../private.rs",
        "exercises/rust/answers/../../../../private.rs",
        "handouts/../../answers/private.rs",
    ] {
        assert_eq!(lab.save(file, "", &json!(""))["error"], "the lab has no such file");
    }
    #[cfg(unix)]
    {
        fs::create_dir_all(edited(&folder).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(folder.path().join("private.rs"), edited(&folder)).unwrap();
        for answer in [lab.read(TRY), lab.save(TRY, "", &json!(""))] {
            assert!(answer["error"].as_str().unwrap().contains("is a link"));
        }
    }
    assert_eq!(fs::read_to_string(folder.path().join("private.rs")).unwrap(), "private");
}

#[test]
fn a_large_or_broken_request_is_refused() {
    let (_folder, lab) = start();
    let padded = |length: usize| format!("{{\"do\":\"stop\"}}{}", " ".repeat(length - 13));
    let status = |length| lab.send("POST /api", &lab.headers(length), padded(length)).0;
    assert_eq!([2 << 20, (2 << 20) + 1, 8 << 20].map(status), [200, 413, 413]);
    // It does not wait for the rest.
    assert_eq!(lab.send("POST /api", &lab.headers(1 << 30), "").0, 413);
    assert_eq!(lab.send("POST /api", &lab.headers(1), "{").0, 400);
}

#[test]
fn any_file_that_opens_can_be_saved_and_cookies_do_no_harm() {
    let (_folder, lab) = start();
    let largest = "\"\n".repeat(128 << 10);
    assert!(lab.write(TRY, &largest).is_string());
    assert!(lab.write(TRY, &format!("{largest}!"))["error"].as_str().unwrap().contains("256 KB"));
    assert!(lab.read(TRY)["text"] == largest);

    let cookies = format!("Cookie: other={}", "x".repeat(100_000));
    assert_eq!(lab.send("GET /", &[lab.headers(0)[0].clone(), cookies], "").0, 200);
}

#[test]
fn edits_outlive_a_restart_and_no_backup_replaces_another() {
    let (folder, lab) = start();
    assert_eq!(lab.read(TRY)["text"], Value::Null);
    assert!(!folder.path().join("hanoi-lab").exists());
    lab.write(TRY, "first");
    drop(lab);

    let lab = Lab::start(folder.path(), &["recursive"]);
    assert_eq!(lab.read(TRY)["text"], "first");
    for text in ["first", "second"] {
        lab.ask(json!({ "do": "back-up", "file": TRY, "text": text }));
    }
    let backup = |name| fs::read_to_string(edited(&folder).with_file_name(name)).unwrap();
    assert_eq!(["try.rs.1.bak", "try.rs.2.bak"].map(backup), ["first", "second"]);
}

#[test]
fn the_folder_of_the_first_release_opens_whole() {
    let lessons = "00-warm-up 01-recursive 02-state-printing 03-call-stack 04-counting 05-overflow \
                   06-explicit-stack 07-iterator 08-odd-even 09-bitwise 10-parallel 11-any-position \
                   12-four-pegs 13-call-tree 14-memoisation 15-backtracking 16-divide-and-conquer";
    let (folder, lab) = start();
    for lesson in lessons.split(' ') {
        for name in ["try.rs".into(), format!("{}.py", lesson[3..].replace('-', "_"))] {
            let id = format!("{lesson}/{name}");
            hanoi_files::write_new(&folder.path().join("hanoi-lab").join(&id), &id).unwrap();
            assert_eq!(lab.read(&id)["text"], id);
        }
    }
}

#[test]
fn a_language_is_picked_once() {
    let (folder, lab) = start();
    assert_eq!(lab.language(), "rust");
    lab.ask(json!({ "do": "remember", "language": "python" }));
    let language = |args| Lab::start(folder.path(), args).language();
    assert_eq!(
        [lab.language(), language(&[]), language(&["new.rs"])],
        ["python", "python", "rust"]
    );
    assert_eq!([language(&["--language", "rust"]), language(&[])], ["rust", "rust"]);
    let mut preferring = command(&["lab", "--no-open"]);
    preferring.env("HANOI_LANGUAGE", "python");
    assert_eq!(Lab::start_as(&mut preferring, folder.path(), &[]).language(), "python");
}

#[cfg(unix)]
#[test]
fn it_opens_in_a_language_that_can_be_run() {
    let folder = tempfile::tempdir().unwrap();
    // All that the lab asks of Python at first is where it is.
    let python = folder.path().join("python3");
    fs::write(&python, "#!/bin/sh\necho $0").unwrap();
    fs::set_permissions(&python, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let mut lab = command(&["lab", "--no-open"]);
    let lab = Lab::start_as(lab.env("PATH", folder.path()), folder.path(), &[]);
    let start = lab.ask(json!({ "do": "start" }));
    assert_eq!(start["language"], "python");
    assert!(start["languages"][0]["obstacle"].as_str().unwrap().contains("install Rust"));
}

fn values<'a>(html: &'a str, before: &'a str) -> impl Iterator<Item = &'a str> + Clone {
    html.split(before).skip(1).map(|rest| rest.split(['"', '<']).next().unwrap())
}

#[test]
fn every_lesson_is_in_one_language_with_no_command_and_no_dead_link() {
    let (_folder, lab) = start();
    let keys: Vec<String> = hanoi_classroom::languages().iter().map(|it| it.key()).collect();
    let mut served = std::collections::BTreeSet::new();
    for key in &keys {
        let course = lab.ask(json!({ "do": "course", "language": key }));
        let has = |list: &Value, field: &str, wanted: &str| {
            list.as_array().unwrap().iter().find(|it| it[field] == wanted).cloned()
        };
        for lesson in course["lessons"].as_array().unwrap() {
            let (html, name) = (lesson["html"].as_str().unwrap(), &lesson["name"]);
            let mut listed = values(html, "class=\"language-");
            assert!(listed.clone().any(|it| it == key), "{name} in {key}");
            assert!(!listed.any(|it| it == "sh" || it != key && keys.contains(&it.into())));
            for quoted in values(html, "<code>") {
                let word = quoted.split(' ').next().unwrap();
                assert!(!["cargo", "hanoi", "just", "python3", "java"].contains(&word), "{quoted}");
            }
            assert!(!html.contains("<a>") && html.contains("&amp;file="), "{name} in {key}");
            for link in values(html, "<a href=\"").chain(values(html, "<img src=\"")) {
                let Some(place) = link.strip_prefix("#lesson=") else {
                    served.extend((!link.starts_with("https://")).then(|| link.to_owned()));
                    continue;
                };
                let (name, part) = place.split_once("&amp;").unwrap_or((place, ""));
                let target = has(&course["lessons"], "name", name).expect(link);
                let is_there = match part.split_once('=') {
                    Some(("at", id)) => {
                        values(target["html"].as_str().unwrap(), " id=\"").any(|it| it == id)
                    }
                    Some(("file", id)) => has(&target["files"], "id", id).is_some(),
                    Some((_, task)) => has(&course["exercises"]["tasks"], "name", task).is_some(),
                    None => true,
                };
                assert!(is_there, "{link} in {key}");
            }
        }
    }
    assert!(
        served.iter().any(|it| it.ends_with(".svg"))
            && served.iter().any(|it| it.ends_with(".txt"))
    );
    for address in served {
        assert!(!address.is_empty(), "a figure is not among its lesson's files");
        let path = address.split('#').next().unwrap();
        assert_eq!(lab.send(&format!("GET /{path}"), &lab.headers(0), "").0, 200, "{address}");
    }
}

#[test]
fn a_posted_handout_is_handed_in_as_by_the_command() {
    let (folder, lab) = start();
    let hanoi = |args: &[&str], place: &Path| {
        assert!(command(args).current_dir(place).output().unwrap().status.success());
    };
    hanoi(&["assign", "week", "--only", "predict-moves,predict-counts"], folder.path());
    let week = folder.path().join("week");
    let json = fs::read(week.join("handout.json")).unwrap();
    let zip = archive(&[("week/handout.json".into(), json), ("../stray".into(), vec![])]).unwrap();
    let sheet = lab.open(&zip);
    let (id, task) = (&sheet["id"], "predict-moves");
    let ask = |what: &str| lab.ask(json!({ "do": what, "sheet": id, "task": task }));
    assert_eq!([ask("hint"), ask("hint")], [1, 2]);
    assert_eq!(ask("check")["passed"], false);

    let answer = "move 1: 1 C A\nmove 2: 2 C B\nmove 3: 1 A B\nfirst move of five: 1 C B\n";
    lab.write(sheet["tasks"][0]["file"]["id"].as_str().unwrap(), answer);
    assert_eq!(ask("check")["passed"], true);
    assert_eq!(lab.open(&zip), sheet);
    assert_eq!(ask("progress")[task], json!({ "state": "passed", "hints": 2 }));
    assert_eq!(Lab::start(folder.path(), &[]).ask(json!({ "do": "handouts" })), json!([sheet]));

    fs::write(week.join("answers/predict-moves.txt"), answer).unwrap();
    hanoi(&["hand-in"], &week);
    assert_eq!(ask("hand-in")["zip"], json!(fs::read(week.join("hand-in.zip")).unwrap()));

    let own = Lab::start(folder.path(), &["week"]);
    let id = own.ask(json!({ "do": "start" }))["handout"].take();
    assert_eq!(own.read(&format!("{}/answers/{task}.txt", id.as_str().unwrap()))["text"], answer);
}

#[test]
fn a_zip_that_is_no_handout_or_too_large_is_refused() {
    let (folder, lab) = start();
    let holding = |name: &str, size| archive(&[(name.into(), vec![b' '; size])]).unwrap();
    for (zip, reason) in [
        (b"text".to_vec(), "not a zip file"),
        (holding("answers/sum.py", 1), "not a handout"),
        (holding("handout.json", 1), "is damaged"),
        (holding("handout.json", (2 << 20) + 1), "2 MB at most"),
    ] {
        assert!(lab.open(&zip)["error"].as_str().unwrap().contains(reason), "{reason}");
    }
    assert_eq!(lab.send("POST /handout", &lab.headers((8 << 20) + 1), "").0, 413);
    assert!(!folder.path().join("hanoi-lab").exists());
}

#[test]
fn what_a_killed_lab_left_is_removed_when_it_is_old() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new, other] = [("hanoi-scratch-a", 25), ("hanoi-scratch-b", 1), ("hanoi-mine", 25)]
        .map(|(name, hours)| {
            let path = folder.path().join(name);
            let then = SystemTime::now() - Duration::from_secs(hours * 60 * 60);
            fs::File::create(&path).unwrap().set_modified(then).unwrap();
            path
        });
    let _lab = Lab::start(folder.path(), &[]);
    assert_eq!([old, new, other].map(|path| path.exists()), [false, true, true]);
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
    let seen = lab.save("own.py", "a\nc\n", &seen["version"]);
    assert_eq!(read("own.py"), b"a\r\nc\r\n");

    write(b"# caf\xe9");
    assert_eq!(lab.save("own.py", "mine", &seen), Value::Null);
    assert_eq!(read("own.py"), b"# caf\xe9");

    // That was not UTF-8, so even a save that is asked for keeps its bytes.
    lab.write("own.py", "mine");
    assert_eq!([read("own.py"), read("own.py.1.bak")], [&b"mine"[..], b"# caf\xe9"]);
}

#[test]
fn moves_from_several_threads_are_not_called_illegal() {
    let (_folder, lab) = start();
    let ran = lab.run(TRY, include_str!("../../10-parallel/examples/try.rs"));
    assert_eq!([&ran["outcome"], &ran["fault"]], [&json!("finished"), &Value::Null]);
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
        Command::new("sh").args(["-c", &signal]).status().unwrap();
    });
    assert!(!lab.child.wait().unwrap().success());
    assert!(!program.exists());
    let left = fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().file_name());
    assert_eq!(left.collect::<Vec<_>>(), ["id"]);
}

#[test]
fn what_cannot_start_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    assert!(refusal(&["lab", "--no-open", "--port", &port]).contains("in use"));
    assert!(refusal(&["lab", "--no-open", "recursve"]).contains("did you mean \"recursive\""));
    assert!(refusal(&["lab", "--no-open", "missing.zip"]).contains("cannot read missing.zip"));
    assert!(refusal(&["lab", "--no-open", "src"]).contains("not a handout"));
    assert!(refusal(&["lab", "--no-open", "Cargo.toml"]).contains("can be traced"));
}
