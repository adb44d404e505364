use hanoi_core::Peg::{A, B, C};
use hanoi_core::Towers;
use hanoi_drawing::{Picture, arrow, grid, label, towers};
use hanoi_recursive::solve;

/// The towers of three disks at the start and after each move, each with a caption.
fn moments(lump: u32) -> Vec<(Picture, String)> {
    let draw = |now: &Towers| towers(&[('A', now.on(A)), ('B', now.on(B)), ('C', now.on(C))], lump);
    let mut now = Towers::new(3, A);
    let mut moments = vec![(draw(&now), "Start".to_string())];
    solve(3, A, C, B, &mut |step| {
        now.apply(step).unwrap();
        let (number, disk) = (moments.len(), step.disk);
        moments.push((draw(&now), format!("Move {number}: disk {disk} to {}", step.to)));
    });
    moments
}

#[test]
fn three_steps() {
    let moments = moments(2);
    let steps = [
        ("Step 1:\nthe smaller tower", 0, 3),
        ("Step 2:\nthe largest disk", 3, 4),
        ("Step 3:\nthe smaller tower", 4, 7),
    ];
    let rows = steps.map(|(name, before, after)| {
        [label(name), moments[before].0.clone(), arrow(""), moments[after].0.clone()]
    });
    grid(rows).check("three-steps");
}

#[test]
fn three_disks() {
    let pictures =
        Vec::from_iter(moments(0).into_iter().map(|(picture, words)| picture.caption(words)));
    grid(pictures.chunks(4).map(<[Picture]>::to_vec)).check("three-disks");
}
