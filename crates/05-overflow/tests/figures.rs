use hanoi_drawing::Colour::{Blue, Orange, Plain};
use hanoi_drawing::{cell, cells, grid, label};
use hanoi_overflow::count_u64;
use hanoi_text::plural;

#[test]
fn each_disk_needs_one_more_bit() {
    let rows = [1, 2, 3, 8, 9].map(|disks| {
        let count = count_u64(disks).unwrap();
        let bits = (0..u8::BITS).rev().map(|place| count >> place & 1);
        let inside = cells(bits.map(|bit| (bit, if bit == 1 { Blue } else { Plain })));
        let (outside, note) = match count >> u8::BITS {
            0 => (label(""), count.to_string()),
            extra => (cell(extra, Orange), format!("{count}: overflow")),
        };
        [label(plural(disks, "disk")), outside, inside, label(note)]
    });
    let heading = ["", "", "room for 8 bits", "moves"].map(label);
    grid([heading].into_iter().chain(rows)).check("bits");
}
