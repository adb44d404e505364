use hanoi_drawing::{arrow, grid, label, towers};
use hanoi_four_pegs::{count, disks_to_park, solve};

const DISKS: u32 = 5;

#[test]
fn park_move_and_cover() {
    let parked = disks_to_park(DISKS, 4);
    let draw = |pegs: &[Vec<u32>; 4]| {
        towers(&Vec::from_iter(('A'..).zip(pegs.iter().map(Vec::as_slice))), parked)
    };
    let mut pegs = [(1..=DISKS).rev().collect(), vec![], vec![], vec![]];
    let mut moments = vec![draw(&pegs)];
    solve(DISKS, 'A', 'D', &['B', 'C'], &mut |step| {
        pegs[('A'..step.from).count()].pop();
        pegs[('A'..step.to).count()].push(step.disk);
        moments.push(draw(&pegs));
    });

    let mut made = 0;
    let mut rows = vec![[label("Start"), label(""), moments[0].clone()]];
    for (number, (disks, pegs)) in (1..).zip([(parked, 4), (DISKS - parked, 3), (parked, 4)]) {
        let moves = usize::try_from(count(disks, pegs)).unwrap();
        made += moves;
        let step = label(format!("Step {number}:\n{disks} disks, {pegs} pegs"));
        rows.push([step, arrow(format!("{moves} moves")), moments[made].clone()]);
    }
    grid(rows).check("parking");
}
