//! The puzzle itself.

use crate::colour::Colour::{self, Blue, Green, Orange, Plain};
use crate::picture::Picture;

const DISK_HEIGHT: f64 = 18.0;
/// How much wider a disk is than the one before it.
const GROWTH: f64 = 12.0;
const DISK_COLOURS: [Colour; 3] = [Orange, Blue, Green];

/// Named pegs, each with its disks from the bottom up.
///
/// On each peg, the disks from 1 to `lump` are drawn as one shape. Give 0 to draw every disk.
pub fn towers(pegs: &[(char, &[u32])], lump: u32) -> Picture {
    let all_disks = || pegs.iter().flat_map(|(_, disks)| disks.iter().copied());
    let spacing = disk_width(all_disks().max().unwrap_or(0)) + 4.0;
    let floor = (all_disks().count() as f64 + 0.5) * DISK_HEIGHT;
    let mut picture = Picture::new(pegs.len() as f64 * spacing, floor + DISK_HEIGHT + 2.0);
    picture.line((0.0, floor), (picture.width(), floor), Plain);

    for (index, (name, disks)) in pegs.iter().enumerate() {
        let x = (index as f64 + 0.5) * spacing;
        picture.line((x, 0.0), (x, floor), Plain);
        picture.text((x, floor + DISK_HEIGHT / 2.0 + 2.0), name, Plain);

        let (large, small) = disks.split_at(disks.iter().take_while(|&&disk| disk > lump).count());
        let mut bottom = floor;
        for &disk in large {
            let centre = (x, bottom - DISK_HEIGHT / 2.0);
            let colour = DISK_COLOURS[disk as usize % DISK_COLOURS.len()];
            picture.rectangle(centre, (disk_width(disk), DISK_HEIGHT), colour);
            picture.text(centre, disk, colour);
            bottom -= DISK_HEIGHT;
        }
        draw_lump(&mut picture, x, bottom, small);
    }
    picture
}

fn draw_lump(picture: &mut Picture, x: f64, bottom: f64, disks: &[u32]) {
    let (Some(&largest), Some(&smallest)) = (disks.first(), disks.last()) else { return };
    let top = bottom - disks.len() as f64 * DISK_HEIGHT;
    let (wide, narrow) = (disk_width(largest) / 2.0, disk_width(smallest - 1) / 2.0);
    let corners = [(x - wide, bottom), (x - narrow, top), (x + narrow, top), (x + wide, bottom)];
    picture.polygon(&corners, Plain);
    let name =
        if disks.len() == 1 { largest.to_string() } else { format!("{smallest}–{largest}") };
    picture.text((x, bottom - DISK_HEIGHT / 2.0), name, Plain);
}

fn disk_width(disk: u32) -> f64 {
    f64::from(disk + 1) * GROWTH
}
