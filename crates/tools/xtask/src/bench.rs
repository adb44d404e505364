//! Times the tools beside their baselines, for `docs/performance.md`. Each result is checked first.

mod class;
mod cohort;
mod moves;
mod track;

use anyhow::{Result, bail};
use hanoi_text::did_you_mean;

use track::Track;

type Group = (&'static str, fn(&Track) -> Result<()>);

const GROUPS: &[Group] = &[
    ("solve", moves::solve),
    ("numbers", moves::numbers),
    ("techniques", moves::techniques),
    ("check", moves::check),
    ("feedback", class::feedback),
    ("trace", class::trace),
    ("lab", class::lab),
    ("site", class::site),
    ("class", class::grading),
    ("java", class::java),
    ("crowd", class::crowd),
];

/// Takes `[GROUP...] [--against HANOI]`, where `HANOI` is another build of the program.
pub fn run(args: &[String]) -> Result<()> {
    let (wanted, other) = match args {
        [wanted @ .., flag, other] if flag == "--against" => (wanted, Some(other.as_ref())),
        wanted => (wanted, None),
    };
    let names: Vec<&str> = GROUPS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no group {unknown:?}; {}", did_you_mean(unknown, &names));
    }
    for (name, group) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            group(&Track::new(other)?)?;
        }
    }
    Ok(())
}
