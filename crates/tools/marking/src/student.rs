//! Who sent something, as its name tells.

use hanoi_text::printable;

/// The system whose download a student is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    Canvas,
    Moodle,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    /// The id that Canvas or Moodle knows them by.
    pub id: Option<String>,
    pub system: Option<System>,
}

/// What Canvas or Moodle has put in the name of one upload.
#[derive(Clone, Debug)]
pub struct Label {
    pub student: Student,
    /// The name that the student gave it, if they did.
    pub original: Option<String>,
    /// Canvas numbers files in the order of their arrival.
    pub file_id: Option<u64>,
    pub is_late: bool,
    /// Whether the name has other readings, and nothing told which is right.
    pub is_guess: bool,
    /// How the name of its feedback must begin, for the system to match the two.
    pub prefix: String,
}

impl Student {
    pub fn named(name: &str) -> Student {
        Student { name: printable(name), id: None, system: None }
    }

    /// The name and the id, for a list.
    pub fn describe(&self) -> String {
        self.id.iter().fold(self.name.clone(), |name, id| format!("{name} ({id})"))
    }
}

/// The ways to read `name` as one from Moodle or Canvas.
pub fn labels(name: &str) -> Vec<Label> {
    moodle(name).map_or_else(|| canvas(name), |label| vec![label])
}

/// `<full name>_<id>_assignsubmission_<plugin>`, and then perhaps `_<original name>`. The students
/// who are in no group have one folder between them, with no id.
fn moodle(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (full_name, id) = match who.rsplit_once('_') {
        Some((full_name, id)) if is_id(id) => (full_name, Some(id.to_owned())),
        _ => (who, None),
    };
    let who = id.iter().fold(full_name.replace('_', " "), |name, id| format!("{name}_{id}"));
    let original = rest.split_once('_').map(|(_, original)| original).filter(|it| !it.is_empty());
    Some(Label {
        student: Student { id, system: Some(System::Moodle), ..Student::named(full_name) },
        original: original.map(String::from),
        file_id: None,
        is_late: false,
        is_guess: false,
        prefix: format!("{who}_assignsubmission_file"),
    })
}

/// Each way to read `<name>[_LATE]_<id>_<file id>_<original name>`, shortest name first. A group's
/// name can hold numbers, and so can the original. When marking blind, it is `[LATE_]anon_<code>_…`.
fn canvas(name: &str) -> Vec<Label> {
    let parts: Vec<&str> = name.split('_').collect();
    let reading = |at: usize| {
        let is_anonymous = matches!(parts[..at], ["anon"] | ["LATE", "anon"]);
        let (file_id, original) = match parts[at + 1..] {
            _ if !is_id(parts[at]) && !is_anonymous => return None,
            // A text entry or a link has no file id.
            ["text.html" | "link.html"] => (None, at + 1),
            [file_id, _, ..] if is_id(file_id) => (Some(file_id.parse().ok()?), at + 2),
            _ => return None,
        };
        let who: Vec<&str> = parts[..at].iter().copied().filter(|&part| part != "LATE").collect();
        let id = Some(printable(parts[at]));
        Some(Label {
            student: Student { id, system: Some(System::Canvas), ..Student::named(&who.join("_")) },
            original: Some(parts[original..].join("_")),
            file_id,
            is_late: who.len() < at,
            is_guess: false,
            prefix: parts[..original].join("_"),
        })
    };
    let mut readings: Vec<Label> = (1..parts.len()).filter_map(reading).collect();
    // `LATE` and `anon` show where the name ends.
    if let Some(sure) = readings.iter().position(|it| it.is_late || it.student.name == "anon") {
        readings = vec![readings.swap_remove(sure)];
    }
    readings
}

/// No id starts with 0, but the months in a date do.
fn is_id(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str) -> Vec<String> {
        let show = |Label { student, original, is_late, .. }| {
            let late = if is_late { " late" } else { "" };
            format!("{}|{}{late}", student.describe(), original.unwrap_or_default())
        };
        labels(name).into_iter().map(show).collect()
    }

    #[test]
    fn names_from_canvas_and_moodle() {
        for (name, wanted) in [
            ("student001_41_900_hand-in.zip", "student001 (41)|hand-in.zip"),
            ("élève_LATE_41_900_week_1_2_x-1.zip", "élève (41)|week_1_2_x-1.zip late"),
            ("lab_1_2_LATE_41_900_x.zip", "lab_1_2 (41)|x.zip late"),
            ("student_b_41_text.html", "student_b (41)|text.html"),
            ("LATE_anon_aB3xZ_900_hand-in.zip", "anon (aB3xZ)|hand-in.zip late"),
            ("Élève Un_77_assignsubmission_file", "Élève Un (77)|"),
            ("Student 2_77_assignsubmission_file_", "Student 2 (77)|"),
            ("student_1_2_77_assignsubmission_file_my_work.zip", "student_1_2 (77)|my_work.zip"),
            ("Participant_77_assignsubmission_onlinetext", "Participant (77)|"),
            ("Default group_assignsubmission_file", "Default group|"),
        ] {
            assert_eq!(read(name), [wanted]);
        }
        assert_eq!(read("lab_1_41_901_x.zip"), ["lab (1)|901_x.zip", "lab_1 (41)|x.zip"]);
    }

    #[test]
    fn other_names_have_no_id() {
        for name in ["student-001.zip", "student_1.zip", "student_2026_01_15.zip", "_", "1_2", ""] {
            assert!(read(name).is_empty(), "{name}");
        }
    }
}
