//! The towers in colour, for a terminal. This only draws: it knows none of the rules.

use console::{Style, measure_text_width};
use hanoi_core::Peg;

/// Red, orange, yellow, green, cyan, blue, violet and pink, from the 256-colour palette. Each is
/// light enough for black text, so the disks look the same on any background.
const COLOURS: [u8; 8] = [203, 215, 221, 114, 80, 75, 141, 212];
/// A taller tower is shown as lists, as its picture would fill the screen.
const TALLEST_PICTURE: usize = 6;

/// Where each disk is, on three pegs or more.
#[derive(Default)]
pub struct Sketch {
    /// The index of each disk's peg, disk 1 first.
    places: Vec<usize>,
    pegs: usize,
}

impl Sketch {
    pub fn tower(disks: u32) -> Sketch {
        Sketch::new(&vec![Peg::A; disks as usize], 3)
    }

    pub fn new(position: &[Peg], pegs: usize) -> Sketch {
        Sketch { places: position.iter().rev().map(|peg| peg.index()).collect(), pegs }
    }

    /// A lesson that is broken on purpose may name a disk that is not there.
    pub fn put(&mut self, disk: u32, peg: usize) {
        if let Some(place) = self.places.get_mut((disk as usize).wrapping_sub(1)) {
            *place = peg;
        }
    }

    /// The disks on each peg, bottom first.
    fn stacks(&self) -> Vec<Vec<usize>> {
        let disks = || (1..=self.places.len()).rev();
        let on = |peg| disks().filter(|disk| self.places[disk - 1] == peg).collect();
        (0..self.pegs).map(on).collect()
    }

    /// Rows of equal width, with the pegs' letters last.
    fn picture(&self) -> Vec<String> {
        let (disks, stacks) = (self.places.len(), self.stacks());
        if disks > TALLEST_PICTURE {
            let lists: Vec<String> = stacks.iter().map(|stack| format!("{stack:?}")).collect();
            return vec![lists.join(" ").replace(',', "")];
        }
        let cell = |text: &str| format!("{text:^0$}", 2 * disks + 2);
        let level = |height: usize| {
            let disk = |&disk: &usize| format!("{0}{disk}{0}", "=".repeat(disk));
            stacks.iter().map(|stack| cell(&stack.get(height).map_or("|".into(), disk))).collect()
        };
        let letters = ('A'..).take(self.pegs).map(|letter| cell(&letter.to_string())).collect();
        (0..disks).rev().map(level).chain([letters]).collect()
    }

    /// The picture at the right of a window `width` wide, with `line` beside it or else above.
    pub fn beside(&self, line: &str, width: usize) -> Vec<String> {
        let picture = self.picture();
        let column = width.saturating_sub(picture[0].len() + 1);
        let mut rows: Vec<String> = picture.iter().map(|row| " ".repeat(column) + row).collect();
        match measure_text_width(line) {
            length if length < column => rows[0].replace_range(..length, line),
            _ => rows.insert(0, line.to_owned()),
        }
        rows
    }
}

/// Gives each disk in a line its colour: in `disk 2`, in `[3, 2]` and in `==2==`.
pub fn paint_disks(line: &str) -> String {
    let (mut painted, mut rest) = (String::new(), line);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        let (before, number) = (&rest[..start], &rest[start..rest.len() - after.len()]);
        let earlier = &line[..line.len() - rest.len() + start];
        let in_list = |c: char| c.is_ascii_digit() || c == ',' || c == ' ';
        let is_listed = earlier.trim_end_matches(in_list).ends_with('[')
            && after.trim_start_matches(in_list).starts_with(']');
        let wings = (before.len() - before.trim_end_matches('=').len())
            .min(after.len() - after.trim_start_matches('=').len());
        let is_disk = wings > 0 || is_listed || before.to_lowercase().ends_with("disk ");
        let (from, to) = (start - wings, start + number.len() + wings);
        let style = match number.parse::<usize>() {
            Ok(disk @ 1..) if is_disk => {
                Style::new().color256(16).on_color256(COLOURS[(disk - 1) % COLOURS.len()])
            }
            _ => Style::new(),
        };
        painted += &format!("{}{}", &rest[..from], style.apply_to(&rest[from..to]));
        rest = &rest[to..];
    }
    painted + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_towers_stand_beside_a_short_line_and_under_a_long_one() {
        let mut sketch = Sketch::tower(2);
        sketch.put(1, 1);
        let rows =
            ["Move   |     |     |   ", "     ==2==  =1=    |   ", "       A     B     C   "];
        assert_eq!(sketch.beside("Move", 24), rows);
        assert_eq!(
            sketch.beside("A long line", 24)[..2],
            ["A long line", &rows[0].replace("Move", "    ")]
        );
    }

    #[test]
    fn only_disks_are_painted() {
        console::set_colors_enabled(true);
        let line = "Move 5: disk 2 [3, 1] ==2== 2^3 - 1 = 7";
        let painted = paint_disks(line);
        assert_eq!(painted.matches("\x1b[0m").count(), 4);
        assert!(painted.contains("m==2==\x1b[0m 2^3 - 1 = 7"));
        assert_eq!(console::strip_ansi_codes(&painted), line);
    }
}
