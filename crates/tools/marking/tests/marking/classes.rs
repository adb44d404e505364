//! Generated classes: each student is found exactly once, with their own mark, or nobody is.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;

const NAMES: [&str; 12] = [
    "student",
    "élève",
    "学生",
    ".dot",
    "=1+",
    "a;b,c",
    "two words",
    "lab_",
    "week_1_",
    "x-",
    "O'N ",
    "LATE",
];
const STRAYS: [&str; 7] = [
    "README.txt",
    "roster.csv",
    ".DS_Store",
    "__MACOSX/._x.zip",
    "report.docx",
    "notes/plan.pdf",
    "answers/predict-counts.txt",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum System {
    Canvas,
    Moodle,
    MoodleFlat,
    Zips,
    Folders,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wrapping {
    None,
    Folder,
    Zip,
    Sections,
}

#[derive(Clone, Debug)]
struct Pupil {
    name: &'static str,
    is_right: bool,
    /// Whether they first sent the opposite answer.
    sent_twice: bool,
    has_report: bool,
    sent_loose: bool,
}

type File = (String, Vec<u8>);

fn pupil() -> impl Strategy<Value = Pupil> {
    (select(&NAMES[..]), any::<[bool; 4]>()).prop_map(
        |(name, [is_right, sent_twice, has_report, sent_loose])| Pupil {
            name,
            is_right,
            sent_twice,
            has_report,
            sent_loose,
        },
    )
}

/// The student's name, their id if the system has ids, and their files.
fn files_of(pupil: &Pupil, number: usize, system: System) -> (String, Option<usize>, Vec<File>) {
    let (name, id) = (format!("{}{number}", pupil.name), 40 + number);
    let answer = |is_right| if is_right { RIGHT } else { WRONG };
    let mut sent = Vec::new();
    if pupil.sent_loose && system != System::Zips {
        sent.push((FILE, answer(pupil.is_right).to_vec()));
    } else if pupil.sent_twice && system != System::Zips {
        sent.push(("hand-in.zip", hand_in(answer(!pupil.is_right))));
        sent.push(("hand-in-1.zip", hand_in(answer(pupil.is_right))));
    } else {
        sent.push(("hand-in.zip", hand_in(answer(pupil.is_right))));
    }
    sent.extend((pupil.has_report && system != System::Zips).then(|| ("report.docx", document())));
    let path = |turn: usize, file: &str| match system {
        System::Canvas => format!("{name}_{id}_{}_{file}", 9000 + 10 * number + turn),
        System::Moodle => format!("{name}_{id}_assignsubmission_file/{file}"),
        System::MoodleFlat => format!("{name}_{id}_assignsubmission_file_{file}"),
        System::Zips => format!("{name}.zip"),
        System::Folders => format!("{name}/{file}"),
    };
    let files = sent
        .into_iter()
        .enumerate()
        .map(|(turn, (file, bytes))| (path(turn, file), bytes))
        .collect();
    (name, Some(id).filter(|_| ![System::Zips, System::Folders].contains(&system)), files)
}

fn borrowed(files: &[File]) -> Vec<(&str, &[u8])> {
    files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])).collect()
}

proptest! {
    #[test]
    fn each_student_is_found_once_with_their_own_mark(
        pupils in prop::collection::vec(pupil(), 4..8),
        system in select(&[System::Canvas, System::Moodle, System::MoodleFlat, System::Zips, System::Folders][..]),
        wrapping in select(&[Wrapping::None, Wrapping::Folder, Wrapping::Zip, Wrapping::Sections][..]),
        inner_strays in subsequence(&STRAYS[..], 0..3),
        outer_strays in subsequence(&STRAYS[..], 0..3),
    ) {
        let stray = |name: &&str| (name.to_string(), if name.ends_with("docx") { document() } else { RIGHT.to_vec() });
        let (mut wanted, mut files) = (Vec::new(), Vec::new());
        for (number, pupil) in (1..).zip(&pupils) {
            let (name, id, own) = files_of(pupil, number, system);
            wanted.push((name, id, pupil.is_right));
            let section = if wrapping == Wrapping::Sections { ["am/", "pm/"][number % 2] } else { "" };
            files.extend(own.into_iter().map(|(path, bytes)| (format!("{section}{path}"), bytes)));
        }
        files.extend(inner_strays.iter().map(stray));
        let mut files = match wrapping {
            Wrapping::Folder => files.into_iter().map(|(path, bytes)| (format!("class/{path}"), bytes)).collect(),
            Wrapping::Zip => vec![("submissions.zip".to_owned(), zip(&borrowed(&files)))],
            _ => files,
        };
        files.extend(outer_strays.iter().map(stray));

        let csv = match Download::of(&borrowed(&files)).grade("", None, |_, marks| marks.csv().unwrap()) {
            Ok(csv) => csv,
            Err(refusal) => {
                // Only the lecturer's own answers are reason enough to refuse such a class.
                let has_answers = [inner_strays, outer_strays].concat().contains(&ANSWER);
                prop_assert!(has_answers && refusal.contains("--layout"), "{refusal}");
                return Ok(());
            }
        };
        let mut reader = csv::Reader::from_reader(csv.as_bytes());
        let has_ids = &reader.headers().unwrap()[1] == "id";
        let row = |row: csv::StringRecord| {
            let name = row[0].strip_prefix('\'').unwrap_or(&row[0]).to_owned();
            (name, row[1].parse().ok().filter(|_| has_ids), &row[row.len() - 2] == "1")
        };
        // A folder with no work in it may be a student's, and so gets a row.
        let mut found: Vec<_> = reader.records().flatten().map(row).filter(|it| it.0 != "notes").collect();
        found.sort();
        wanted.sort();
        prop_assert_eq!(found, wanted, "{}", csv);
    }
}
