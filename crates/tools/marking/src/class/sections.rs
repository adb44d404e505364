//! Tells which entries of a plain folder are students, and which have students inside.

use anyhow::{Result, bail};
use hanoi_text::printable;

use super::entry::{Entry, Role};
use super::layout::Layout;
use super::shape::Crowd;

/// For each entry, whether it is to be opened: as a section, or as a wrapping round the class.
pub fn to_open(
    entries: &[(Entry, Crowd)],
    told: Option<Layout>,
    is_in_a_section: bool,
) -> Result<Vec<bool>> {
    let each = |rule: &dyn Fn(&Entry, Crowd) -> bool| {
        Ok(entries.iter().map(|(entry, crowd)| rule(entry, *crowd)).collect())
    };
    let is_download = |crowd| matches!(crowd, Crowd::Many | Crowd::OneLabelled);
    let is_crowded = |crowd| matches!(crowd, Crowd::Many | Crowd::Versions);
    let work: Vec<&(Entry, Crowd)> = entries.iter().filter(|(it, _)| it.has_work()).collect();

    // A wrapping is the only thing here with work in it.
    if let [(only, Crowd::Unclear)] = entries
        && !is_in_a_section
    {
        if told.is_none() {
            bail!(
                "{} may be a class or one student. Use --layout plain for a class, or --layout single",
                printable(&only.node.path)
            );
        }
        return each(&|_, _| true);
    }
    if let [(_, crowd)] = work[..]
        && (is_download(*crowd) || is_crowded(*crowd))
    {
        return each(&|it, _| it.has_work());
    }

    let crowds = || work.iter().map(|(_, crowd)| *crowd);
    let are_all_classes =
        crowds().all(|it| is_crowded(it) || is_download(it)) && crowds().any(is_crowded);
    match (told, work.iter().find(|(_, crowd)| *crowd == Crowd::Many)) {
        (Some(Layout::Plain), _) => each(&|_, _| false),
        (Some(Layout::Sections), _) if !is_in_a_section => {
            each(&|it, crowd| crowd != Crowd::One || it.node.is_folder() && it.role == Role::Work)
        }
        (Some(Layout::Download(_)), _) if !is_in_a_section => each(&|_, it| is_download(it)),
        _ if are_all_classes && !is_in_a_section => each(&|it, _| it.has_work()),
        (_, None) => each(&|_, _| false),
        (_, Some((crowded, _))) if is_in_a_section => bail!(
            "{} has several pieces of work in it. Grade its section by itself, with --layout plain \
             if they are one student's",
            printable(&crowded.node.path)
        ),
        (_, Some((crowded, _))) => bail!(
            "{} has several pieces of work in it. Use --layout sections if they are different \
             students', or --layout plain if they are one student's",
            printable(&crowded.node.path)
        ),
    }
}
