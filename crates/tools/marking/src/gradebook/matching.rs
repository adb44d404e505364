//! Finds each submission's rows in an export.

use std::collections::BTreeMap;

use super::export::{Export, Person, plain};
use crate::student::{Student, System};

/// For each student, the indexes of their people in the export: one, or a group's, or none.
pub fn rows_of(students: &[&Student], export: &Export) -> Vec<Vec<usize>> {
    let by_id = index(export, |person| vec![person.id.clone()]);
    // The identifier and the name come before any group.
    let by_group =
        index(export, |person| person.details.iter().skip(2).map(|it| plain(it)).collect());
    let by_detail = index(export, |person| {
        let logins = person.details.iter().map(|it| it.split('@').next().unwrap_or(it));
        let details = person.details.iter().chain([&person.id]).map(String::as_str);
        logins.chain(details).map(plain).collect()
    });
    let find = |index: &Index, key: &str| index.get(key).cloned().unwrap_or_default();

    // Moodle gives a group's id in place of a participant's, and the two can be the same number.
    let is_group = |it: &&Student| {
        it.system == Some(System::Moodle) && by_group.contains_key(&plain(&it.name))
    };
    let is_participant = |student: &&Student| {
        let people = find(&by_id, student.id.as_deref().unwrap_or_default());
        people.iter().any(|&at| plain(&export.people[at].name) == plain(&student.name))
    };
    let are_groups = students.iter().any(|it| is_group(it) && !is_participant(it));
    let rows = |student: &&Student| match (&student.id, student.system) {
        (_, Some(system)) if system != export.system => Vec::new(),
        (_, Some(_)) if are_groups => find(&by_group, &plain(&student.name)),
        (Some(id), _) => find(&by_id, id),
        (None, Some(_)) => Vec::new(),
        // A file that is named after a login or a name is believed only if one row has that.
        (None, None) => Some(find(&by_detail, &plain(&student.name)))
            .filter(|it| it.len() == 1)
            .unwrap_or_default(),
    };
    students.iter().map(rows).collect()
}

type Index = BTreeMap<String, Vec<usize>>;

fn index(export: &Export, keys: impl Fn(&Person) -> Vec<String>) -> Index {
    let mut index = Index::new();
    for (at, person) in export.people.iter().enumerate() {
        for key in keys(person).into_iter().filter(|key| !key.is_empty()) {
            let people = index.entry(key).or_default();
            people.extend((people.last() != Some(&at)).then_some(at));
        }
    }
    index
}
