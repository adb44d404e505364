//! Works out how a list is worded, from its first few hundred moves.
//!
//! 1. `pairs` gathers each two names that have the same text between them, again and again.
//! 2. `score` picks the gathering that behaves most like the two pegs of a move.
//! 3. `context` grows a wording outwards from those pegs, as far as the moves agree.
//! 4. `columns` decides which number in it, if any, is the disk.

mod by_pattern;
mod columns;
mod context;
mod evidence;
mod mixture;
mod names;
mod pairs;
mod plausible;
mod score;
mod window;

use crate::Error;
use crate::wording::Wording;
pub use by_pattern::from_pattern;
use context::Draft;
use pairs::Candidate;
use window::Window;

/// How much text is looked at. A list has to start within it.
pub const WINDOW_BYTES: usize = 256 * 1024;
/// A small window is quicker, and is enough unless the moves start late or lie far apart.
const WINDOW_TOKENS: [usize; 3] = [2_000, 12_000, 48_000];

/// How one program prints its moves.
#[derive(Clone, Debug, Default)]
pub struct Style {
    /// Two if the base case has a print statement of its own.
    pub wordings: Vec<Wording>,
    /// The names of the pegs: start, spare and goal, as far as that shows.
    pub names: Vec<String>,
    /// Where the first two moves go.
    pub openers: Vec<String>,
    /// The disk numbers in the window, as printed.
    pub numbers: Vec<u32>,
    /// What a number does that is therefore not a disk's: "counts up".
    pub not_a_disk: Option<&'static str>,
}

impl Style {
    fn with_pegs_of(moves: &[(Option<&str>, &str)]) -> Style {
        let openers = moves.iter().take(2).map(|(_, to)| to.to_string()).collect();
        Style { names: names::by_role(moves), openers, ..Style::default() }
    }
}

pub fn from_shape(text: &str) -> Result<Option<Style>, Error> {
    let mut style = None;
    for size in WINDOW_TOKENS {
        let window = Window::new(text, size);
        let candidates = pairs::candidates(&window);
        let best = score::best(&window, candidates.iter());
        style = best.map(|best| style_of(&window, best, &candidates));
        if window.is_whole || best.is_some_and(|best| score::is_settled(&window, best)) {
            break;
        }
    }
    style.transpose()
}

fn style_of(window: &Window, best: &Candidate, candidates: &[Candidate]) -> Result<Style, Error> {
    let mut drafts = vec![Draft::new(window, best, &best.rows)];
    mixture::refuse(window, &drafts[0], &best.names)?;
    let others = candidates.iter().filter(|other| score::take_turns(window, best, other));
    if let Some(other) = score::best(window, others) {
        drafts.push(Draft::new(window, other, &other.rows));
    }
    let mut disks = columns::find_disk(window, &drafts);
    if let ([draft], Err(_)) = (&drafts[..], &disks)
        && draft.rows.len() > 2
        && !draft.is_whole
        && !draft.is_free
    {
        // Two print statements can agree between the pegs, and differ before the disk.
        let halves = [0, 1].map(|half| {
            let rows: Vec<_> = draft.rows.iter().skip(half).step_by(2).copied().collect();
            Draft::new(window, best, &rows)
        });
        if halves.iter().all(|half| half.is_whole)
            && let Ok(found) = columns::find_disk(window, &halves)
        {
            (drafts, disks) = (halves.into(), Ok(found));
        }
    }
    let mut moves: Vec<_> = drafts.iter().flat_map(Draft::moves).collect();
    moves.sort_unstable();
    let moves: Vec<_> = moves.into_iter().map(|(_, pegs)| pegs).collect();
    let column = |index: usize| disks.as_ref().ok().and_then(|disks| disks.columns[index]);
    Ok(Style {
        wordings: drafts
            .iter()
            .enumerate()
            .map(|(index, draft)| draft.wording(column(index)))
            .collect(),
        not_a_disk: disks.as_ref().err().copied().flatten(),
        numbers: disks.map(|disks| disks.numbers).unwrap_or_default(),
        ..Style::with_pegs_of(&moves)
    })
}
