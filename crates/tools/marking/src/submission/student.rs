//! Reads a student's name and id from the name of a file or folder.

use hanoi_text::printable;

use super::tree::Node;

/// Sorts students by name, and tells them apart.
pub(super) type Key = (String, String, Option<String>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    /// The id that Canvas or Moodle knows them by.
    pub id: Option<String>,
    pub(crate) late: bool,
    pub(super) is_from_canvas: bool,
    /// What to call their feedback file, so that Canvas or Moodle can match it to them.
    pub(crate) feedback_stem: String,
}

impl Student {
    pub(super) fn named(name: &str) -> Student {
        Student {
            name: printable(name),
            id: None,
            late: false,
            is_from_canvas: false,
            feedback_stem: name.to_owned(),
        }
    }

    pub(super) fn named_after(node: &Node) -> Student {
        let stem = node.name.rsplit_once('.').filter(|_| !node.is_folder()).map(|(stem, _)| stem);
        Student::named(stem.unwrap_or(&node.name))
    }

    /// Who sent `node`, and `node` under the name that they gave it.
    pub(super) fn sending(mut node: Node) -> (Student, Node) {
        let name = node.name.clone();
        if let Some((student, original)) = moodle(&name).or_else(|| canvas(&name)) {
            if !original.is_empty() {
                node.name = original.to_owned();
            }
            return (student, node);
        }
        (Student::named_after(&node), node)
    }

    pub(super) fn key(&self) -> Key {
        (self.name.to_lowercase(), self.name.clone(), self.id.clone())
    }
}

/// `<full name>_<id>_assignsubmission_<plugin>`, and then perhaps `_<original name>`.
fn moodle(name: &str) -> Option<(Student, &str)> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (full_name, id) = who.rsplit_once('_').filter(|(_, id)| is_id(id))?;
    let student = Student {
        id: Some(id.to_owned()),
        feedback_stem: format!(
            "{}_{id}_assignsubmission_file_feedback",
            full_name.replace('_', " ")
        ),
        ..Student::named(full_name)
    };
    Some((student, rest.split_once('_').map_or("", |(_, original)| original)))
}

/// `<name>[_LATE]_<id>_<file id>_<original name>`, or `[LATE_]anon_<code>_…` when marking blind.
fn canvas(name: &str) -> Option<(Student, &str)> {
    let parts: Vec<&str> = name.split('_').collect();
    // A text entry or a link has no file id.
    let is_rest = |rest: &[&str]| match rest {
        ["text.html" | "link.html"] => true,
        [file_id, _, ..] => is_id(file_id),
        _ => false,
    };
    let is_anonymous = |at: usize| matches!(parts[..at], ["anon"] | ["LATE", "anon"]);
    let at = (1..parts.len())
        .find(|&at| (is_id(parts[at]) || is_anonymous(at)) && is_rest(&parts[at + 1..]))?;
    let who: Vec<&str> = parts[..at].iter().copied().filter(|&part| part != "LATE").collect();
    let prefix = parts[..(at + 2).min(parts.len() - 1)].join("_");
    let student = Student {
        id: Some(printable(parts[at])),
        late: who.len() < at,
        is_from_canvas: true,
        feedback_stem: format!("{prefix}_feedback"),
        ..Student::named(&who.join("_"))
    };
    Some((student, &name[prefix.len() + 1..]))
}

/// No id starts with 0, but the months in a date do.
fn is_id(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str) -> Option<String> {
        let (student, original) = moodle(name).or_else(|| canvas(name))?;
        let late = if student.late { " late" } else { "" };
        Some(format!("{}|{}|{original}{late}", student.name, student.id?))
    }

    #[test]
    fn names_from_canvas_and_moodle() {
        for (name, wanted) in [
            ("student001_41_900_hand-in.zip", "student001|41|hand-in.zip"),
            ("élève_LATE_41_900_week_1_2_x-1.zip", "élève|41|week_1_2_x-1.zip late"),
            ("student_b_41_text.html", "student_b|41|text.html"),
            ("LATE_anon_aB3xZ_900_hand-in.zip", "anon|aB3xZ|hand-in.zip late"),
            ("Élève Un_77_assignsubmission_file", "Élève Un|77|"),
            ("Student 2_77_assignsubmission_file_", "Student 2|77|"),
            ("student_1_2_77_assignsubmission_file_my_work.zip", "student_1_2|77|my_work.zip"),
            ("Participant_77_assignsubmission_onlinetext", "Participant|77|"),
        ] {
            assert_eq!(read(name).as_deref(), Some(wanted));
        }
    }

    #[test]
    fn other_names_have_no_id() {
        for name in ["student-001.zip", "student_1.zip", "student_2026_01_15.zip", "_", "1_2", ""] {
            assert_eq!(read(name), None, "{name}");
        }
    }
}
