//! A move's number, written in binary, says what the move is.

/// The disk of move `number`, the peg that it leaves, and where it lands.
fn nth_move(disks: u32, number: usize) -> (u32, char, char) {
    let pegs = if disks % 2 == 1 { ['A', 'B', 'C'] } else { ['A', 'C', 'B'] };
    let leaves = (number & (number - 1)) % 3;
    let lands = ((number | (number - 1)) % 3 + 1) % 3;
    (number.trailing_zeros() + 1, pegs[leaves], pegs[lands])
}

fn main() {
    let disks = 3;
    for number in 1..2usize.pow(disks) {
        let (disk, from, to) = nth_move(disks, number);
        println!("{number:03b}  Move disk {disk} from {from} to {to}");
    }
}
