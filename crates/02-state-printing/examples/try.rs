//! Each peg is a stack, and each move is a pop and a push.

const NAMES: [char; 3] = ['A', 'B', 'C'];

type Pegs = [Vec<u32>; 3];

fn solve(disks: u32, from: usize, to: usize, spare: usize, pegs: &mut Pegs) {
    if disks == 0 {
        return;
    }
    solve(disks - 1, from, spare, to, pegs);
    check(&pegs[from], &pegs[to]);
    let disk = pegs[from].pop().expect("the peg has a disk");
    pegs[to].push(disk);
    println!("Move disk {disk} from {} to {}", NAMES[from], NAMES[to]);
    println!("    {pegs:?}");
    solve(disks - 1, spare, to, from, pegs);
}

fn check(from: &[u32], to: &[u32]) {
    match (from.last(), to.last()) {
        (Some(disk), Some(top)) if top < disk => panic!("illegal move"),
        _ => {}
    }
}

fn main() {
    let disks = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    let mut pegs = [vec![], vec![], vec![]];
    for disk in (1..=disks).rev() {
        pegs[0].push(disk);
    }
    solve(disks, 0, 2, 1, &mut pegs);
}
