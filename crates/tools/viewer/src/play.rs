//! Moves that have been judged, as towers to draw and as words to say.

use hanoi_text::with_commas;

use crate::run::{Note, Scene, Tone, TowerScenes, letter, spell};

/// A taller tower is drawn only as deep as the moves reach.
const MAX_DRAWN_WHOLE: usize = 12;

/// Moves on any number of pegs, and the verdict on them. A peg is an index into `pegs`.
#[derive(Clone, Debug, Default)]
pub struct Judged {
    /// Their names. With none, there is a verdict but no towers.
    pub pegs: Vec<String>,
    /// Each disk's peg, largest disk first.
    pub start: Vec<usize>,
    /// Up to and including the first illegal one.
    pub moves: Vec<Made>,
    pub ends_illegally: bool,
    /// The index of the first move that leaves the shortest path.
    pub wasted: Option<usize>,
    pub solved: bool,
    /// Paragraphs, of which the first is the headline.
    pub verdict: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Made {
    /// The index of the trace's event at which it happens.
    pub event: usize,
    pub disk: u32,
    pub from: usize,
    pub to: usize,
}

/// Judged moves, which may be only a part of a longer list.
#[derive(Clone, Default)]
pub struct Play {
    pub judged: Judged,
    /// The step that shows each move.
    pub steps: Vec<usize>,
    /// How many moves come before these.
    pub earlier: u64,
    pub total: u64,
    /// Whether a good verdict rests on a guess that may well be wrong.
    pub is_doubtful: bool,
    pub reading: Option<String>,
}

impl Play {
    pub fn number(&self, index: usize) -> u64 {
        self.earlier + index as u64 + 1
    }

    pub fn illegal(&self) -> Option<usize> {
        self.judged.moves.len().checked_sub(1).filter(|_| self.judged.ends_illegally)
    }

    /// The move that the headline leads to.
    pub fn culprit(&self) -> Option<usize> {
        self.illegal().or(self.judged.wasted)
    }

    pub fn tone(&self, index: usize) -> Option<Tone> {
        let illegal = (self.illegal() == Some(index)).then_some(Tone::Bad);
        illegal.or((self.judged.wasted == Some(index)).then_some(Tone::Warn))
    }

    pub fn narrate(&self, index: usize) -> String {
        let Made { disk, from, to, .. } = self.judged.moves[index];
        let [from, to] = [from, to].map(|peg| &self.judged.pegs[peg]);
        let number = with_commas(self.number(index));
        let plain = format!("Move {number}: disk {disk} goes from {from} to {to}.");
        match self.tone(index) {
            Some(Tone::Bad) => self.judged.verdict.first().cloned().unwrap_or(plain),
            Some(_) => plain + " It leaves the shortest path.",
            None => plain,
        }
    }

    /// The verdict, with a link to each move that it blames.
    pub fn notes(&self) -> Vec<Note> {
        let link = |index: usize| {
            let label = format!("Go to move {}", with_commas(self.number(index)));
            (label, self.steps[index])
        };
        let mut notes: Vec<Note> = self.judged.verdict.iter().map(Note::plain).collect();
        let Some((headline, rest)) = notes.split_first_mut() else { return notes };
        headline.link = self.culprit().map(link);
        headline.tone = Some(match self.judged.solved {
            true if self.is_doubtful || self.judged.wasted.is_some() => Tone::Warn,
            true => Tone::Good,
            false => Tone::Bad,
        });
        if let Some(wasted) = self.judged.wasted.filter(|_| self.judged.ends_illegally) {
            let mention = format!("move {}", with_commas(self.number(wasted)));
            if let Some(note) =
                rest.iter_mut().find(|note| note.text.to_lowercase().contains(&mention))
            {
                note.link = Some(link(wasted));
            }
        }
        notes
    }

    pub fn towers(&self) -> Option<TowerScenes> {
        let Judged { pegs, start, moves, .. } = &self.judged;
        if pegs.is_empty() {
            return None;
        }
        let mut piles = vec![Vec::new(); pegs.len()];
        for (disk, &peg) in (1..=start.len() as u32).rev().zip(start) {
            piles[peg].push(disk);
        }
        let buried = self.buried(&piles);
        let uncovered = piles.iter().zip(&buried).flat_map(|(pile, &count)| &pile[count..]);
        let mut disks: Vec<u32> = uncovered.copied().collect();
        disks.sort_by(|a, b| b.cmp(a));

        let mut position: Vec<usize> =
            disks.iter().map(|&disk| start[start.len() - disk as usize]).collect();
        let still = |step, position: &[usize], moves| {
            let position = spell(position.iter().copied());
            Scene { step, position, moves, moved: None, refused: None }
        };
        let mut scenes = vec![still(0, &position, self.earlier)];
        for (index, made) in moves.iter().enumerate() {
            let refused = (self.illegal() == Some(index)).then_some(made.disk);
            if let (None, Some(place)) = (refused, disks.iter().position(|&disk| disk == made.disk))
            {
                position[place] = made.to;
            }
            let moved = Some([made.from, made.to].map(letter));
            scenes.push(Scene {
                moved,
                refused,
                ..still(self.steps[index], &position, self.number(index))
            });
        }
        Some(TowerScenes {
            pegs: pegs.clone(),
            disks,
            buried,
            bundled: 0,
            moves: self.total,
            scenes,
        })
    }

    /// How many disks at the bottom of each pile can be left out, since no move uncovers them.
    fn buried(&self, piles: &[Vec<u32>]) -> Vec<usize> {
        if self.judged.start.len() <= MAX_DRAWN_WHOLE {
            return vec![0; piles.len()];
        }
        let mut heights: Vec<usize> = piles.iter().map(Vec::len).collect();
        let mut lowest = heights.clone();
        let legal = self.illegal().unwrap_or(self.judged.moves.len());
        for &Made { from, to, .. } in &self.judged.moves[..legal] {
            heights[from] -= 1;
            heights[to] += 1;
            lowest[from] = lowest[from].min(heights[from]);
        }
        lowest.into_iter().map(|height| height.saturating_sub(1)).collect()
    }
}
