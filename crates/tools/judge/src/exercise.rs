//! One exercise in one language, with its cases read into values.

use std::ops::Deref;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use crate::description::{Description, Journey, Kind, Mistake, Wanted, Written};
use crate::signature::{Signature, Type, Usage};
use crate::value::parse::{self, Reader};
use crate::{AnswerLanguage, AnswerOutcome, Failure, Fault, Value, text};

#[derive(Clone, Debug)]
pub struct Exercise {
    pub description: Description,
    pub language: AnswerLanguage,
    /// Empty in a handout.
    pub solution: String,
    /// Where it came from, if it is a lecturer's own.
    pub folder: Option<PathBuf>,
    /// With none, a case is text for the check, and a result is the lines that it reports.
    pub signatures: Vec<Signature>,
    /// Practice, and then marking. A prediction has none.
    pub(crate) cases: Vec<Case>,
    /// One for each known mistake.
    pub(crate) signs: Vec<Signs>,
}

#[derive(Clone, Debug)]
pub struct Case {
    /// As the student's language writes it.
    pub input: String,
    pub call: Option<(Signature, Vec<Value>)>,
    pub right: Right,
}

#[derive(Clone, Debug)]
pub enum Right {
    Values(Vec<Value>),
    Moves(Journey),
    Anything,
}

/// A known mistake's `input` and `gives`, in the forms of a case and a result.
#[derive(Clone, Debug)]
pub struct Signs {
    pub input: Option<String>,
    pub gives: Vec<Value>,
}

impl Deref for Exercise {
    type Target = Description;

    fn deref(&self) -> &Description {
        &self.description
    }
}

impl Exercise {
    pub fn new(description: Description, language: AnswerLanguage) -> Result<Exercise> {
        description.validate()?;
        let stated = description.signature.iter().filter(|_| description.check.is_empty());
        let signatures = stated.map(|text| Signature::parse(text)).collect::<Result<_>>()?;
        let (solution, folder, cases, signs) = Default::default();
        let mut it = Exercise { description, language, solution, folder, signatures, cases, signs };
        if it.kind != Kind::Predict {
            let case = |case| it.case(case).with_context(|| format!("in the case {}", case.input));
            let signs = |known| it.signs(known).context(format!("in the mistake {}", known.name));
            (it.cases, it.signs) = (
                it.written().map(case).collect::<Result<_>>()?,
                it.mistakes.iter().map(signs).collect::<Result<_>>()?,
            );
        }
        Ok(it)
    }

    /// The same exercise with another description.
    pub fn described(&self, description: Description) -> Result<Exercise> {
        let other = Exercise::new(description, self.language)?;
        Ok(other.with_solution(self.solution.clone(), self.folder.clone()))
    }

    pub fn with_solution(self, solution: String, folder: Option<PathBuf>) -> Exercise {
        Exercise { solution, folder, ..self }
    }

    /// Its description, with the solution's `results` in the cases that left theirs out.
    pub fn stating(&self, results: &[(usize, Vec<Value>)]) -> Description {
        let mut description = self.description.clone();
        let written = description.practice.iter_mut().chain(&mut description.marking);
        for ((written, case), (_, result)) in written.zip(&self.cases).zip(results) {
            if written.wanted == (Wanted::Unstated {}) {
                let signature = case.call.as_ref().map(|(signature, _)| signature);
                written.wanted = Wanted::Lines { expect: write_result(signature, result) };
            }
        }
        description
    }

    /// Whether no case wants more than a function with an empty body gives.
    pub fn wants_nothing(&self) -> bool {
        let is_nothing = |case: &Case| match (&case.right, &case.call) {
            (Right::Values(right), None) => right.iter().all(|it| it.to_string() == "None"),
            (Right::Values(right), Some((signature, arguments))) => {
                let changed = signature.with(Usage::Changed).map(|(at, _)| &arguments[at]);
                let (given, left) =
                    right.split_at(right.len() - signature.with(Usage::Changed).count());
                given.iter().all(Value::is_empty) && left.iter().eq(changed)
            }
            (Right::Moves(journey), _) => journey.shortest == 0,
            (Right::Anything, _) => false,
        };
        self.kind != Kind::Predict && self.cases.iter().all(is_nothing)
    }

    fn case(&self, Written { input, wanted }: &Written) -> Result<Case> {
        let (input, call) = self.call(input)?;
        let signature = call.as_ref().map(|(signature, _)| signature);
        let right = match wanted {
            Wanted::Lines { expect } => {
                Right::Values(self.result(signature, expect, |kind, value| fit(kind, &value))?)
            }
            Wanted::Moves(journey) => {
                let gives_only_moves = |it: &Signature| it.gives_moves() && it.parts().len() == 1;
                ensure!(signature.is_none_or(gives_only_moves), "`goal` needs `-> moves`");
                Right::Moves(journey.clone())
            }
            _ => Right::Anything,
        };
        Ok(Case { input, call, right })
    }

    fn signs(&self, Mistake { input, gives, .. }: &Mistake) -> Result<Signs> {
        let (input, call) = input.as_deref().map(|input| self.call(input)).transpose()?.unzip();
        let signature = call.flatten().map(|it| it.0).or(self.signatures.first().cloned());
        // A wrong result need not be of the right type.
        let loosely = |kind: &Type, value| Ok(kind.fit(&value).unwrap_or(value));
        let gives = gives.as_deref().map(|gives| self.result(signature.as_ref(), gives, loosely));
        Ok(Signs { input, gives: gives.transpose()?.unwrap_or_default() })
    }

    #[expect(clippy::type_complexity, reason = "these are the first two fields of a case")]
    fn call(&self, input: &str) -> Result<(String, Option<(Signature, Vec<Value>)>)> {
        if self.signatures.is_empty() {
            return Ok((self.language.adapt_call(input.trim()), None));
        }
        let Value::Record(function, values) = parse::value(input)? else {
            bail!("an input must be a call, such as count(3)")
        };
        let signature = self.signatures.iter().find(|it| it.function == function);
        let signature = signature.with_context(|| format!("no `signature` is for `{function}`"))?;
        let (wanted, given) = (signature.parameters.len(), values.len());
        ensure!(wanted == given, "it has {given} arguments, but the `signature` has {wanted}");
        let argument = |(value, at): (&Value, usize)| match &signature.parameters[at].kind {
            Type::List(item) if **item == Type::Int && value.falling().is_some() => {
                Ok(value.clone())
            }
            kind => fit(kind, value),
        };
        let arguments = values.iter().zip(0..).map(argument).collect::<Result<Vec<_>>>()?;
        Ok((self.spell(signature, &arguments), Some((signature.clone(), arguments))))
    }

    fn spell(&self, signature: &Signature, arguments: &[Value]) -> String {
        let function = self.language.function_name(&signature.function);
        self.language.write(&Value::Record(function, arguments.to_vec()))
    }

    /// The line that the answer's program reads for `case`.
    pub(crate) fn line_for(&self, case: &Case) -> String {
        let Some((signature, arguments)) = &case.call else { return case.input.clone() };
        self.spell(signature, &arguments.iter().map(Value::written_out).collect::<Vec<_>>())
    }

    /// Reads an `expect` or a `gives`: values on lines of their own, or with `, leaving` between.
    fn result(
        &self,
        signature: Option<&Signature>,
        written: &str,
        fit: impl Fn(&Type, Value) -> Result<Value>,
    ) -> Result<Vec<Value>> {
        let Some(signature) = signature else {
            let written = self.language.adapt_result(written);
            return Ok(text::lines(&written).map(|line| Value::Other(line.into())).collect());
        };
        let kinds = signature.parts();
        if kinds == [Type::Text] {
            return Ok(vec![Value::Text(written.into())]);
        }
        let mut values = Reader::whole(written, |reader| {
            let mut values = Vec::new();
            while !reader.is_done() {
                values.push(reader.value(0)?);
                let _ = reader.take(",") && reader.take("leaving");
            }
            Ok(values)
        })?;
        if signature.gives_moves() && !matches!(values.first(), Some(Value::List(_))) {
            let moves = values.iter().take_while(|it| Type::Move.fit(it).is_some()).count();
            let moves = values.drain(..moves).collect();
            values.insert(0, Value::List(moves));
        }
        ensure!(
            values.len() == kinds.len(),
            "the result needs {}: what is returned, and then `, leaving` and each changed argument",
            hanoi_text::plural(kinds.len(), "value")
        );
        let fitted = kinds.iter().zip(values).map(|(kind, value)| fit(kind, value));
        Ok(spread(signature, fitted.collect::<Result<_>>()?))
    }

    pub fn extension(&self) -> &'static str {
        self.kind.extension(self.language)
    }

    pub fn file_name(&self) -> String {
        self.file_name_in(self.language)
    }

    pub fn file_name_in(&self, language: AnswerLanguage) -> String {
        match self.kind {
            Kind::Predict => format!("{}.txt", self.name),
            _ => format!("{}.{}", language.file_stem(&self.name), language.extension()),
        }
    }

    /// Where the answer is, inside a handout or a hand-in.
    pub fn answer_path(&self) -> String {
        format!("answers/{}", self.file_name())
    }

    /// What becomes of an answer in the language `other`.
    pub fn in_wrong_language(&self, other: AnswerLanguage) -> AnswerOutcome {
        let (wanted, other) = (self.language.name(), other.name());
        let story = format!(
            "Your answer is in {other}, but this exercise is set in {wanted}. Write it in \
             {wanted}, in {}.",
            self.answer_path()
        );
        AnswerOutcome::failed(Fault::Unusable, &story)
    }

    /// `failure`, or a better one if `answer` does not compile because it is in another of `all`.
    pub fn unless_foreign(
        &self,
        answer: &str,
        failure: Failure,
        all: &[AnswerLanguage],
    ) -> Failure {
        let mut others = all.iter().filter(|&&it| it != self.language);
        let other = others.find(|it| failure.fault == Fault::Compile && it.is_language_of(answer));
        other.and_then(|&it| self.in_wrong_language(it).failure().cloned()).unwrap_or(failure)
    }

    pub fn is_own(&self) -> bool {
        self.folder.is_some()
    }

    /// The solution, if anyone can read it in the course's own files.
    pub fn public_solution(&self) -> Option<&str> {
        Some(self.solution.as_str()).filter(|it| !self.is_own() && !it.is_empty())
    }

    /// The inputs that students have, as their language writes them.
    pub fn practice_inputs(&self) -> impl Iterator<Item = &str> {
        self.cases.iter().take(self.practice.len()).map(|case| case.input.as_str())
    }

    /// Those inputs, and the results that they should give.
    pub fn practice_texts(&self) -> impl Iterator<Item = &str> {
        self.practice_inputs().chain(self.practice.iter().filter_map(|case| match &case.wanted {
            Wanted::Lines { expect } => Some(expect.as_str()),
            _ => None,
        }))
    }

    /// The place of a case to show. The first ones are too small to show much.
    pub fn example(&self) -> usize {
        self.practice.len() / 3
    }
}

fn fit(kind: &Type, value: &Value) -> Result<Value> {
    let shown = || hanoi_text::excerpt(&value.to_string());
    kind.fit(value).with_context(|| format!("{} is not of the `signature`'s type {kind}", shown()))
}

/// The parts of a result, with a list of moves taken apart, so that each is judged by itself.
pub(crate) fn spread(signature: &Signature, mut parts: Vec<Value>) -> Vec<Value> {
    if let (true, Some(Value::List(moves))) = (signature.gives_moves(), parts.first().cloned()) {
        parts.splice(..1, moves);
    }
    parts
}

/// The reverse of [`Exercise::result`].
fn write_result(signature: Option<&Signature>, result: &[Value]) -> String {
    match (signature, result) {
        (Some(signature), [Value::Text(text)]) if signature.parts() == [Type::Text] => text.clone(),
        _ => result.iter().map(Value::to_string).collect::<Vec<_>>().join("\n"),
    }
}
