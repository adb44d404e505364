//! Waiting for a key, so that a class can predict what comes next.

use std::io::{self, BufRead, IsTerminal};
use std::process;

use console::{Key, Term, style};
use hanoi_text::{SCREEN_WIDTH, wrap_to};

use crate::Lesson;
use crate::output::Output;
use crate::sketch::{Sketch, paint_disks};

/// Returns on Enter, or at once when there is no more input.
pub fn wait_for_enter() {
    let _ = io::stdin().lock().skip_until(b'\n');
}

/// What a key asks for. A clicker sends PageDown and PageUp, or the arrows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Next,
    Back,
    NextLesson,
    Quit,
}

impl Press {
    /// The terminal, if a person is both watching it and typing at it.
    pub fn terminal() -> Option<Term> {
        (io::stdin().is_terminal() && io::stdout().is_terminal()).then(Term::stdout)
    }

    /// Waits for a key that means something.
    pub fn read(terminal: &Term) -> Press {
        loop {
            return match terminal.read_key_raw() {
                Ok(Key::Enter | Key::Char(' ') | Key::PageDown) => Press::Next,
                Ok(Key::ArrowRight | Key::ArrowDown) => Press::Next,
                Ok(Key::Char('b' | 'B') | Key::Backspace | Key::PageUp) => Press::Back,
                Ok(Key::ArrowLeft | Key::ArrowUp) => Press::Back,
                Ok(Key::Char('n' | 'N') | Key::Tab) => Press::NextLesson,
                Ok(Key::Char('q' | 'Q') | Key::CtrlC) | Err(_) => Press::Quit,
                Ok(_) => continue,
            };
        }
    }
}

impl Lesson {
    /// Asks `question`, and then shows a line of what a short program `printed` at each press.
    pub fn step_through(&self, question: &str, disks: u32, printed: &str) {
        let mut moves = Vec::new();
        if let Some(technique) = self.technique {
            technique(disks, &mut |step| moves.push(step));
        }
        // Other moves may start from another position, so towers beside them could be wrong.
        let is_move = |line: &&str| line.contains("Move disk ");
        let lines: Vec<&str> = printed.lines().filter(is_move).collect();
        let is_the_tower = lines.len() == moves.len()
            && lines.iter().zip(&moves).all(|(line, step)| line.contains(&step.to_string()));

        let stepper = Stepper::start(question, self.has_disks());
        let (mut sketch, mut moves) = (Sketch::tower(disks), moves.iter());
        for line in printed.lines() {
            let step = if is_the_tower && is_move(&line) { moves.next() } else { None };
            step.inspect(|step| sketch.put(step.disk, step.to.index()));
            stepper.show(line, step.map(|_| &sketch));
        }
    }
}

/// Shows one line for each press. Blank lines come free. With no terminal, it shows only the text.
pub(crate) struct Stepper {
    terminal: Option<Term>,
    has_disks: bool,
}

impl Stepper {
    pub fn start(question: &str, has_disks: bool) -> Stepper {
        let stepper = Stepper { terminal: Press::terminal(), has_disks };
        if stepper.terminal.is_some() {
            let question = wrap_to(&format!("Predict: {question}"), stepper.width());
            let keys = style("Enter or Space: the next line   q: quit").dim();
            print(&format!("{}\n{keys}\n", style(question).bold()));
        }
        stepper
    }

    pub fn show(&self, line: &str, sketch: Option<&Sketch>) {
        if !line.is_empty() {
            self.wait();
        }
        match sketch {
            _ if self.terminal.is_none() || !self.has_disks => print(line),
            None => print(&paint_disks(line)),
            Some(sketch) => {
                sketch.beside(line, self.width()).iter().for_each(|row| print(&paint_disks(row)));
            }
        }
    }

    fn wait(&self) {
        let Some(terminal) = &self.terminal else { return wait_for_enter() };
        loop {
            match Press::read(terminal) {
                Press::Next => return,
                Press::Quit => process::exit(0),
                Press::Back | Press::NextLesson => {}
            }
        }
    }

    fn width(&self) -> usize {
        self.terminal.as_ref().map_or(SCREEN_WIDTH, |it| SCREEN_WIDTH.min(it.size().1.into()))
    }
}

fn print(text: &str) {
    Output::write_to(io::stdout(), |out| writeln!(out, "{text}"));
}
