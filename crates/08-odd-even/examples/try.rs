//! Disk 1 goes round a circle on odd moves, and even moves are forced.

/// Here a peg is its place in an array: 0, 1 or 2.
const NAMES: [char; 3] = ['A', 'B', 'C'];

fn solve(disks: u32) {
    let mut pegs = [(1..=disks).rev().collect(), vec![], vec![]];
    let mut circle = if disks % 2 == 1 { [0, 2, 1] } else { [0, 1, 2] };
    for number in 1..2u64.pow(disks) {
        let [here, ahead, behind] = circle;
        if number % 2 == 1 {
            play(here, ahead, &mut pegs); // Disk 1 goes one peg on.
            circle = [ahead, behind, here];
        } else {
            play(ahead, behind, &mut pegs); // Disk 1 stays here.
        }
    }
}

/// Makes the only legal move between two pegs.
fn play(one: usize, other: usize, pegs: &mut [Vec<u32>; 3]) {
    let (from, to) = match (pegs[one].last(), pegs[other].last()) {
        (None, _) => (other, one),
        (Some(top), Some(other_top)) if other_top < top => (other, one),
        _ => (one, other),
    };
    let disk = pegs[from].pop().expect("one of the two pegs has a disk");
    pegs[to].push(disk);
    println!("Move disk {disk} from {} to {}", NAMES[from], NAMES[to]);
}

fn main() {
    let disks = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    solve(disks);
}
