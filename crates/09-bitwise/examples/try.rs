//! A move's number, written in binary, says what the move is.

fn nth_move(disks: u32, number: u64) -> (u32, char, char) {
    let pegs = if disks % 2 == 1 { ['A', 'B', 'C'] } else { ['A', 'C', 'B'] };
    let disk = number.trailing_zeros() + 1;
    let leaves = (number & (number - 1)) % 3;
    let lands = ((number | (number - 1)) % 3 + 1) % 3;
    (disk, pegs[leaves as usize], pegs[lands as usize])
}

fn main() {
    let disks = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    for number in 1..2u64.pow(disks) {
        let (disk, from, to) = nth_move(disks, number);
        let width = disks as usize;
        println!("{number:0width$b}  Move disk {disk} from {from} to {to}");
    }
}
