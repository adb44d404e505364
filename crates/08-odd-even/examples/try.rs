//! Disk 1 goes round a circle on the odd moves. On the even moves there is no choice.

/// Here a peg is its place in an array: 0, 1 or 2.
const NAMES: [char; 3] = ['A', 'B', 'C'];

/// Makes the only legal move between two pegs.
fn move_between(one: usize, other: usize, pegs: &mut [Vec<u32>; 3]) {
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
    let disks = 3;
    let mut pegs = [(1..=disks).rev().collect(), vec![], vec![]];
    let mut circle = if disks % 2 == 1 { [0, 2, 1] } else { [0, 1, 2] };
    for number in 1..2u32.pow(disks) {
        let [here, next, last] = circle;
        if number % 2 == 1 {
            move_between(here, next, &mut pegs); // Disk 1 goes one peg on.
            circle = [next, last, here];
        } else {
            move_between(next, last, &mut pegs); // Disk 1 stays on `here`.
        }
    }
}
