//! For the browser tests: each solution and known wrong answer in Python, with its verdict here.

use std::path::Path;

use anyhow::Result;
use hanoi_classroom::catalogue::Choice;
use hanoi_classroom::{CAPS, Judge, wrong};
use hanoi_languages::python::Python;
use hanoi_site::obstacle;
use rayon::prelude::*;
use serde_json::json;

fn main() -> Result<()> {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../exercises");
    let mut answers = Vec::new();
    for exercise in (Choice { language: Some(&Python), ..Choice::default() }).exercises()? {
        if obstacle::of_exercise(&exercise).is_none() {
            let practice = exercise.described(exercise.without_marking())?;
            answers.push((practice.clone(), "solution".into(), exercise.solution.clone()));
            let wrong = wrong::answers(&exercise, &folders.join(&exercise.name))?;
            answers.extend(wrong.into_iter().map(|it| (practice.clone(), it.name, it.answer)));
        }
    }
    let judge = Judge::new(CAPS);
    let verdicts = answers.par_iter().map(|(exercise, name, answer)| {
        let verdict = hanoi_front::verdict(&judge.judge(exercise, answer, &|| false)?);
        Ok(json!({ "task": exercise.name, "name": name, "answer": answer, "verdict": verdict }))
    });
    println!("{}", json!(verdicts.collect::<Result<Vec<_>>>()?));
    Ok(())
}
