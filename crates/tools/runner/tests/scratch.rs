//! What a program in a scratch folder can do. It is this test binary again, doing `DEED`.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::process::Command;
use std::time::Duration;

use hanoi_runner::{Cap, Caps, Ending, Run, Scratch, confinement};

const CAPS: Caps =
    Caps { time: Duration::from_secs(20), memory: 100 << 20, output: 256 << 10, ..Caps::DEFAULT };

fn attempt(scratch: &Scratch, deed: &str) -> Run {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["actor", "--exact", "--ignored", "--nocapture"]).env("DEED", deed);
    scratch.run(command, b"", &CAPS, &|| false).unwrap()
}

fn ending(deed: &str) -> Ending {
    attempt(&Scratch::new().unwrap(), deed).ending
}

/// Whether confinement stops `deed`, which must work without it.
fn is_stopped(deed: &str) -> bool {
    assert_eq!(attempt(&Scratch::unconfined().unwrap(), deed).ending, Ending::Exited(0), "{deed}");
    ending(deed) != Ending::Exited(0)
}

#[test]
#[ignore = "the other tests run this as their program"]
fn actor() {
    let Ok(deed) = env::var("DEED") else { return };
    match deed.split_once(' ').unwrap_or((&deed, "")) {
        ("read", path) => drop(fs::read(path).unwrap()),
        ("write", path) => fs::write(path, "text").unwrap(),
        ("tcp", address) => drop(TcpStream::connect(address).unwrap()),
        ("udp", address) => UdpSocket::bind("127.0.0.1:0").unwrap().connect(address).unwrap(),
        #[cfg(target_os = "linux")]
        ("multipath", _) => {
            use rustix::net::{AddressFamily, SocketType, ipproto, socket};
            let made = socket(AddressFamily::INET, SocketType::STREAM, Some(ipproto::MPTCP));
            // A kernel without it says so only to a program that may ask.
            assert_ne!(made.err(), Some(rustix::io::Errno::ACCESS));
        }
        ("protect", path) => {
            let mut permissions = fs::metadata(path).unwrap().permissions();
            permissions.set_readonly(true);
            fs::set_permissions(path, permissions).unwrap();
        }
        ("lack", name) => assert!(env::var_os(name).is_none()),
        ("say", words) => panic!("{words}"),
        ("one-file", _) => {
            let mut file = File::create("log").unwrap();
            while file.write_all(&[0; 4096]).is_ok() {}
        }
        ("many-files", _) => (0..5000).for_each(|it| fs::write(it.to_string(), "").unwrap()),
        _ => unreachable!(),
    }
}

#[test]
fn it_writes_in_its_folder_which_then_goes() -> io::Result<()> {
    let scratch = Scratch::new()?;
    assert_eq!(attempt(&scratch, "write note").ending, Ending::Exited(0));
    let note = scratch.path().join("note");
    assert_eq!(fs::read_to_string(&note)?, "text");
    drop(scratch);
    assert!(!note.exists());
    Ok(())
}

#[test]
fn it_has_none_of_our_environment() {
    assert_eq!(ending("lack PATH"), Ending::Exited(0));
    assert_eq!(ending("lack DEED"), Ending::Exited(101));
}

#[test]
fn its_files_are_capped_by_size_and_by_number() {
    assert_eq!(ending("one-file"), Ending::Capped(Cap::Files));
    assert_eq!(ending("many-files"), Ending::Capped(Cap::Files));
}

#[test]
fn only_a_complaint_about_room_hints_at_a_shortage() {
    let hints = |deed| attempt(&Scratch::new().unwrap(), deed).hints_at_shortage();
    assert!(hints("say No space left on device (os error 28)"));
    assert!(!hints("say attempt to add with overflow"));
}

#[test]
fn it_is_confined_exactly_as_far_as_we_say() {
    let is_confined = confinement::obstacle().is_none();
    let neighbour = Scratch::new().unwrap();
    let file = neighbour.path().join("answer.rs");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();

    assert_eq!(is_stopped(&format!("write {}", file.display())), is_confined);
    assert_eq!(is_stopped(&format!("read {}", file.display())), is_confined);
    assert_eq!(is_stopped(&format!("tcp {}", tcp.local_addr().unwrap())), is_confined);
    assert_eq!(is_stopped(&format!("udp {}", udp.local_addr().unwrap())), is_confined);
    #[cfg(target_os = "linux")]
    assert_eq!(is_stopped("multipath"), is_confined);
    assert_eq!(ending(&format!("protect {}", file.display())), Ending::Exited(0));
    assert_eq!(fs::metadata(&file).unwrap().permissions().readonly(), !is_confined);
    assert!(fs::read(file).is_ok(), "we ourselves stay free");
}
