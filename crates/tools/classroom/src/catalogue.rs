//! Chooses exercises, among those built in and a lecturer's own.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use hanoi_judge::manifest::language_named;

use crate::{AnswerLanguage, Exercise, Folder};

/// The exercises to set or mark: those of `lessons` and those named in `only`, or else all in the
/// folder `own`, or else all that are built in.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// Each is a list of `NAME` or `NAME=POINTS`.
    pub only: Vec<String>,
    pub lessons: Vec<u32>,
    pub own: Option<PathBuf>,
    /// Without it, the first language that all the named exercises are in.
    pub language: Option<AnswerLanguage>,
}

impl Choice {
    /// The chosen exercises, lesson by lesson.
    pub fn exercises(&self) -> Result<Vec<Exercise>> {
        let own = self.own.as_deref().map(Folder::all_in).transpose()?.unwrap_or_default();
        // A lecturer's own come first, so that they are found before a built-in namesake.
        let all = [own.clone(), Folder::built_in()].concat();
        let named = self.named(&all)?;
        let pool = if own.is_empty() { &all } else { &own };
        let wanted: Vec<&Folder> = match named.is_empty() {
            true => own.iter().collect(),
            false => named.iter().map(|(folder, _)| *folder).collect(),
        };
        let language = self.language.map_or_else(|| usual_language(&wanted), Ok)?;
        wanted.iter().try_for_each(|folder| ensure_is_in(folder, language))?;

        let mut exercises = Vec::new();
        for (folder, points) in &named {
            let mut exercise = folder.load(language)?;
            exercise.description.points = points.unwrap_or(exercise.points);
            exercises.push(exercise);
        }
        if named.is_empty() || !self.lessons.is_empty() {
            exercises.extend(self.of_lessons(pool, language)?);
        }
        let place = |it: &Exercise| {
            let lesson = it.lesson.unwrap_or(u32::MAX);
            (self.turn(lesson), lesson, it.step, it.name.clone())
        };
        exercises.sort_by_key(place);
        exercises.dedup_by(|a, b| a.name == b.name);
        Ok(exercises)
    }

    /// Lessons go by their numbers, but the chosen ones swap places, to come in the order given.
    fn turn(&self, lesson: u32) -> u32 {
        let mut turns = self.lessons.clone();
        turns.sort_unstable();
        self.lessons.iter().position(|&it| it == lesson).map_or(lesson, |place| turns[place])
    }

    /// The folders that `only` names, with any points that it gives them.
    fn named<'a>(&self, all: &'a [Folder]) -> Result<Vec<(&'a Folder, Option<f64>)>> {
        let names: Vec<String> = all.iter().map(Folder::name).collect();
        let list = self.only.join(",").split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let mut named: Vec<(&Folder, Option<f64>)> = Vec::new();
        for entry in list.split([',', ' ']).filter(|entry| !entry.is_empty()) {
            let (name, points) =
                entry.split_once('=').map_or((entry, None), |it| (it.0, Some(it.1)));
            let folder = &all[find(&names, name)?];
            let points = points.map(|typed| parse_points(name, typed)).transpose()?;
            let differs = |it: &(&Folder, _)| it.0.name() == folder.name() && it.1 != points;
            ensure!(!named.iter().any(differs), "--only gives {name} twice, with different points");
            named.push((folder, points));
        }
        ensure!(
            self.only.is_empty() || !named.is_empty(),
            "--only needs the name of at least one exercise"
        );
        Ok(named)
    }

    /// Those in `pool` that belong to the chosen lessons, or all if no lesson is chosen.
    fn of_lessons(&self, pool: &[Folder], language: AnswerLanguage) -> Result<Vec<Exercise>> {
        let mut exercises = Vec::new();
        for folder in pool {
            if folder.languages()?.contains(&language) {
                exercises.push(folder.load(language)?);
            }
        }
        let mut offered: Vec<u32> = exercises.iter().filter_map(|it| it.lesson).collect();
        offered.sort_unstable();
        offered.dedup();
        let others: Vec<String> = offered.iter().map(u32::to_string).collect();
        for lesson in &self.lessons {
            ensure!(
                offered.contains(lesson),
                "lesson {lesson} has no exercise in {}; the lessons that do are: {}",
                language.name(),
                if others.is_empty() { "none".to_owned() } else { others.join(", ") }
            );
        }
        let is_chosen = |it: &Exercise| it.lesson.is_some_and(|it| self.lessons.contains(&it));
        exercises.retain(|exercise| self.lessons.is_empty() || is_chosen(exercise));
        Ok(exercises)
    }
}

/// Reads the value of `--language`.
pub fn language(typed: &str) -> Result<AnswerLanguage, String> {
    let all = crate::languages();
    language_named(typed, &all).ok_or_else(|| {
        let keys: Vec<String> = all.iter().map(|it| it.key()).collect();
        format!("there are no exercises in {typed:?}; choose {}", keys.join(" or "))
    })
}

fn usual_language(folders: &[&Folder]) -> Result<AnswerLanguage> {
    let each = folders.iter().map(|it| it.languages()).collect::<Result<Vec<_>>>()?;
    let all = crate::languages();
    let shared = all.iter().find(|language| each.iter().all(|it| it.contains(language)));
    Ok(*shared.unwrap_or(&all[0]))
}

fn ensure_is_in(folder: &Folder, language: AnswerLanguage) -> Result<()> {
    let names: Vec<&str> = folder.languages()?.iter().map(|it| it.name()).collect();
    ensure!(
        names.contains(&language.name()),
        "{} is only in {}, so it cannot be set in {}; leave it out, with --only",
        folder.name(),
        names.join(" and "),
        language.name()
    );
    Ok(())
}

/// The place in `names` of the exercise that the user means by `typed`, which may be its file.
pub(crate) fn find(names: &[String], typed: &str) -> Result<usize> {
    let file = typed.trim().rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or_default();
    let wanted = hanoi_text::slug(file.split('.').next().unwrap_or_default());
    if let Some(found) = with_file_stem(names, &wanted) {
        return Ok(found);
    }
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    bail!("there is no exercise {typed:?}; {}", hanoi_text::did_you_mean(&wanted, &names))
}

/// The place in `names` of the exercise whose answer, in some language, has this slug for its stem.
pub fn with_file_stem(names: &[String], slug: &str) -> Option<usize> {
    crate::languages().into_iter().find_map(|language| {
        names.iter().position(|name| hanoi_text::slug(&language.file_stem(name)) == slug)
    })
}

fn parse_points(name: &str, typed: &str) -> Result<f64> {
    let points = typed.parse().ok().filter(|&points| hanoi_judge::are_points(points));
    points.with_context(|| {
        format!(
            "{typed:?} is not a number of points from 0 to 10,000; write {name}=2 or {name}=0.5"
        )
    })
}
