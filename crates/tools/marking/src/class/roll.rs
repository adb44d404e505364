//! Goes down through a download, giving each thing in it to one student or passing it over.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use hanoi_classroom::Exercise;
use hanoi_text::printable;

use super::entry::{Entry, Role};
use super::layout::Layout;
use super::shape::{self, Crowd, MOST_WRAPPINGS, Shape};
use super::submission::Submission;
use super::{readings, sections};
use crate::answers::search::unless_ours;
use crate::student::{self, System};
use crate::tree::{Allowance, Node};

const VERSIONS: &str = "its several folders of work were taken to be one student's";

pub struct Roll<'a> {
    exercises: &'a [Exercise],
    /// The layout that the marker says it has.
    told: Option<Layout>,
    pub found: BTreeSet<Layout>,
    pub submissions: Vec<Submission>,
    pub passed_over: Vec<String>,
    /// One copy of each answer, however many students sent it.
    answers: HashSet<Arc<[u8]>>,
}

impl<'a> Roll<'a> {
    pub fn call(top: &Node, told: Option<Layout>, exercises: &'a [Exercise]) -> Result<Roll<'a>> {
        let (found, submissions, passed_over, answers) = Default::default();
        let mut roll = Roll { exercises, told, found, submissions, passed_over, answers };
        if told == Some(Layout::Single) {
            roll.add_single(top)?;
        } else {
            roll.open(top, 0)?;
        }
        Ok(roll)
    }

    /// Finds the students in `node`, which is inside `depth` folders and zips.
    fn open(&mut self, node: &Node, depth: usize) -> Result<()> {
        // What cannot be opened is a submission too, which will be told why it is unusable.
        let Ok(nodes) = unless_ours(node.children(&mut Allowance::new()), node)? else {
            return self.add_single(node);
        };
        let path = printable(&node.path);
        ensure!(
            !nodes.iter().any(Node::is_hidden_entry),
            "{path} has two entries with one name, and only the last can be read. Unzip it, keep \
             both under different names, and grade the folder; for one student, use --layout single"
        );
        let entry = |(node, label)| Entry::of(node, label, self.exercises, &mut Allowance::new());
        let entries = readings::settle(nodes).into_iter().map(entry).collect::<Result<Vec<_>>>()?;
        let is_named = |system| {
            entries.iter().flat_map(|it| &it.label).any(|it| it.student.system == Some(system))
        };
        let shape = match (self.told, shape::shape(&entries)) {
            (Some(Layout::Download(system)), _) if is_named(system) => Shape::Download(system),
            (Some(Layout::Plain), _) | (Some(_), Shape::Mixed | Shape::DoubtfulNames) => {
                Shape::Plain
            }
            (_, shape) => shape,
        };
        match shape {
            Shape::Single => self.add_single(node),
            Shape::Download(system) => self.add_download(node, entries, system, depth),
            Shape::Plain => self.add_plain(node, entries, depth),
            Shape::DoubtfulNames => bail!(
                "the names in {path} look like Canvas's, but several hand-ins would then share one \
                 id. Use --layout canvas to grade the latest of those, or --layout plain for a \
                 row for each file"
            ),
            Shape::Mixed => bail!(
                "{path} has one student's files, such as answers/, beside other work. Use --layout \
                 plain to pass over those files and grade the rest as a class, or --layout single \
                 if it is all one student's"
            ),
        }
    }

    fn add_download(
        &mut self,
        node: &Node,
        entries: Vec<Entry>,
        system: System,
        depth: usize,
    ) -> Result<()> {
        // The name of a download may itself look like a student's.
        if let [only] = &entries.iter().filter(|it| it.may_be_a_student()).collect::<Vec<_>>()[..]
            && system == System::Canvas
            && shape::crowd(only, self.exercises)? == Crowd::Many
        {
            return self.add_plain(node, entries, depth);
        }
        self.found.insert(Layout::Download(system));
        let mut students: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for mut entry in entries {
            match entry.label.take().filter(|label| label.student.system == Some(system)) {
                Some(label) => {
                    students.entry(label.student.clone()).or_default().push((label, entry.node))
                }
                None if entry.has_work()
                    && shape::crowd(&entry, self.exercises)? == Crowd::Many =>
                {
                    bail!(
                        "{} has more students in it; grade it by itself",
                        printable(&entry.node.path)
                    )
                }
                None if entry.has_work() => {
                    self.add(Submission::named_after(&entry.node, self.exercises)?)
                }
                None => self.passed_over.push(entry.node.path),
            }
        }
        for uploads in students.into_values() {
            self.add(Submission::labelled(uploads, self.exercises)?);
        }
        Ok(())
    }

    /// Each entry is a student, a section of the class, or all of the class in a wrapping.
    fn add_plain(&mut self, node: &Node, entries: Vec<Entry>, depth: usize) -> Result<()> {
        let (people, strays): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(Entry::may_be_a_student);
        let with_crowd = |entry: Entry| {
            let may_open = entry.role != Role::HandIn && depth < MOST_WRAPPINGS;
            let crowd = if may_open { shape::crowd(&entry, self.exercises)? } else { Crowd::One };
            Ok((entry, crowd))
        };
        let people = people.into_iter().map(with_crowd).collect::<Result<Vec<_>>>()?;
        let to_open =
            sections::to_open(&people, self.told, self.found.contains(&Layout::Sections))?;
        let classes = to_open.iter().filter(|&&is_class| is_class).count();
        let with_work = people.iter().filter(|(entry, _)| entry.has_work()).count();

        // For one student, the outer name is the better one if it has an id or is a zip's.
        let is_labelled = !student::labels(&node.name).is_empty();
        let is_whole = is_labelled && with_work <= 1 || people.len() == 1 && !node.is_folder();
        if depth == 0 && self.told.is_none() && classes == 0 && is_whole {
            return self.add_single(node);
        }
        self.passed_over.extend(strays.into_iter().map(|entry| entry.node.path));
        self.found.extend((classes > 0 && with_work > 1).then_some(Layout::Sections));
        for ((entry, crowd), is_class) in people.into_iter().zip(to_open) {
            if is_class {
                self.open(&entry.node, depth + 1)?;
            } else if classes > 0 && !entry.has_work() && !entry.node.is_archive() {
                self.passed_over.push(entry.node.path);
            } else {
                let mut submission = Submission::named_after(&entry.node, self.exercises)?;
                submission
                    .answers
                    .notes
                    .extend((crowd == Crowd::Versions).then(|| VERSIONS.to_owned()));
                self.found.insert(Layout::Plain);
                self.add(submission);
            }
        }
        Ok(())
    }

    fn add_single(&mut self, node: &Node) -> Result<()> {
        let submission = match readings::settle(vec![node.clone()]).remove(0) {
            (node, Some(label)) => Submission::labelled(vec![(label, node)], self.exercises)?,
            (node, None) => Submission::named_after(&node, self.exercises)?,
        };
        self.found.insert(if self.found.is_empty() { Layout::Single } else { Layout::Plain });
        self.add(submission);
        Ok(())
    }

    fn add(&mut self, mut submission: Submission) {
        for answer in submission.answers.each.iter_mut().flatten() {
            match self.answers.get(&answer.bytes) {
                Some(known) => answer.bytes = known.clone(),
                None => drop(self.answers.insert(answer.bytes.clone())),
            }
        }
        self.submissions.push(submission);
    }
}
