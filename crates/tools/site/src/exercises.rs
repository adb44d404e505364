//! Check: the exercises of one `handout.json`. The course's own come in that form too.

use anyhow::{Context, Result};
use hanoi_caps::{Caps, Run};
use hanoi_front::{Posted, Verdict};
use hanoi_judge::handout::{Contents, FILE};
use hanoi_judge::{AnswerOutcome, CAPS, Exercise, Harness, Job, Kind, Mode, Part, Scope};
use hanoi_judge::{calls, hand_in, judge, prediction};
use hanoi_languages::python::harness;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::runs::{Replies, Request, SMALL_STACK};
use crate::{obstacle, program, told};

#[wasm_bindgen]
pub struct Exercises {
    title: Option<String>,
    all: Vec<Exercise>,
}

/// The id and the `handout.json` of a posted handout.
#[wasm_bindgen(js_name = unpackHandout)]
pub fn unpack_handout(zip: &[u8]) -> Result<Vec<String>, JsError> {
    told(|| Posted::unpack(zip, &hanoi_languages::all()).map(|it| vec![it.id, it.json]))
}

#[wasm_bindgen]
impl Exercises {
    #[wasm_bindgen(constructor)]
    pub fn read(json: &str) -> Result<Exercises, JsError> {
        let (contents, all) = told(|| Contents::read(json, FILE, &hanoi_languages::all()))?;
        Ok(Exercises { title: contents.title, all })
    }

    /// As JSON.
    pub fn sheet(&self, id: &str) -> String {
        let mut sheet = json!(hanoi_front::sheet(id, self.title.as_deref(), &self.all));
        obstacle::add_to_sheet(&mut sheet, &self.all);
        sheet.to_string()
    }

    /// An attempt at the verdict. Every attempt at one verdict needs the same `secret`.
    pub fn check(
        &self,
        name: &str,
        answer: &str,
        is_traced: bool,
        secret: &str,
        replies: &Replies,
    ) -> Result<String, JsError> {
        told(|| {
            program::ensure_it_fits(answer)?;
            let exercise = self.all.iter().find(|it| it.name == name);
            let exercise = exercise.context("the site has changed; reload the page")?;
            replies.attempt(|| Answer { exercise, answer, replies }.verdict(is_traced, secret))
        })
    }

    /// `answers` has one text for each exercise, in order.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self, answers: Vec<String>) -> Result<Vec<u8>, JsError> {
        let paths = self.all.iter().map(Exercise::answer_path);
        let files: Vec<_> = paths.zip(answers.into_iter().map(String::into_bytes)).collect();
        told(|| hand_in::zip(&files))
    }
}

struct Answer<'a> {
    exercise: &'a Exercise,
    answer: &'a str,
    replies: &'a Replies,
}

impl Answer<'_> {
    fn verdict(&self, is_traced: bool, secret: &str) -> Result<Verdict> {
        let Answer { exercise, answer, replies } = *self;
        if exercise.kind == Kind::Predict {
            let failure = prediction::judge(exercise, answer, Scope::FirstFailure).failure;
            return Ok(hanoi_front::verdict(&failure.into()));
        }
        if let Some(obstacle) = obstacle::of_exercise(exercise) {
            anyhow::bail!(obstacle);
        }
        let job = Job { exercise, answer, program: self, caps: &CAPS, secret };
        let (failure, calls) = match is_traced {
            true => calls::with_verdict(job)?,
            false => (judge(job, Scope::FirstFailure)?.failure, None),
        };
        let outcome = AnswerOutcome::from(failure.map(|mut failure| {
            failure.parts.extend(replies.has_overflowed().then(|| Part::Words(SMALL_STACK.into())));
            exercise.unless_foreign(answer, failure, &hanoi_languages::all())
        }));
        match is_traced {
            true => hanoi_front::traced(exercise, &outcome, calls),
            false => Ok(hanoi_front::verdict(&outcome)),
        }
    }
}

impl Harness for Answer<'_> {
    fn run(&self, _: Mode, input: &str, caps: &Caps) -> Result<Option<Run>> {
        let Answer { exercise, answer, replies } = *self;
        let files = || harness::files(exercise, answer);
        replies
            .next(|| Request::new(&files(), &harness::arguments(exercise), input, caps))
            .map(Some)
    }
}
