use hanoi_core::Peg::{self, A, B, C};
use hanoi_core::Towers;
use hanoi_drawing::Colour::{Blue, Plain};
use hanoi_drawing::{Picture, arrow, cells, column, grid, label, row, towers};
use hanoi_state_printing::solve;

/// The towers, and beside them the same disks as three lists, with `moving` marked.
fn both_ways(now: &Towers, moving: u32) -> [Picture; 2] {
    let list = |peg: Peg| {
        let disks =
            now.on(peg).iter().map(|&disk| (disk, if disk == moving { Blue } else { Plain }));
        let boxes = cells(disks);
        // A fixed width keeps the bottom of every list on the left.
        let mut list = Picture::new(90.0, boxes.height());
        list.line((0.0, 0.0), (0.0, boxes.height()), Plain);
        list.place((boxes.width() / 2.0, boxes.height() / 2.0), &boxes);
        [label(peg), list]
    };
    [towers(&[('A', now.on(A)), ('B', now.on(B)), ('C', now.on(C))], 0), grid(Peg::ALL.map(list))]
}

#[test]
fn pop_and_push() {
    let start = Towers::new(3, A);
    let mut moments = Vec::new();
    solve(3, A, C, B, &mut start.clone(), &mut |step, now| moments.push((step, now.clone())))
        .unwrap();
    let (step, after) = &moments[0];
    let side = |now: &Towers| column(both_ways(now, step.disk));
    let action = arrow(format!("pop from {},\npush on {}", step.from, step.to));
    row([side(&start), action, side(after)]).check("pop-and-push");
}
