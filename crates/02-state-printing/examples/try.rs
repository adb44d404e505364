//! Each peg is a stack, and each move is a pop and a push.

/// Here a peg is its place in an array: 0, 1 or 2.
const NAMES: [char; 3] = ['A', 'B', 'C'];

type Pegs = [Vec<u32>; 3];

fn solve(disks: u32, from: usize, to: usize, spare: usize, pegs: &mut Pegs) {
    if disks == 0 {
        return;
    }
    solve(disks - 1, from, spare, to, pegs);
    let disk = pegs[from].pop().expect("the peg has a disk");
    pegs[to].push(disk);
    println!("Move disk {disk} from {} to {}", NAMES[from], NAMES[to]);
    println!("    {pegs:?}");
    solve(disks - 1, spare, to, from, pegs);
}

fn main() {
    let mut pegs = [vec![3, 2, 1], vec![], vec![]];
    solve(3, 0, 2, 1, &mut pegs);
}
