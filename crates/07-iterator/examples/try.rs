//! An iterator makes each move only when somebody asks for it.

struct Move {
    disk: u32,
    from: char,
    to: char,
    spare: char,
}

struct Moves {
    waiting: Vec<Move>,
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let step = self.waiting.pop()?; // Step 2
        self.uncover(step.disk - 1, step.spare, step.to, step.from); // Step 3
        Some(step)
    }
}

impl Moves {
    /// Follows step 1 down to disk 1. The move of each disk has to wait.
    fn uncover(&mut self, disks: u32, from: char, mut to: char, mut spare: char) {
        for disk in (1..=disks).rev() {
            self.waiting.push(Move { disk, from, to, spare });
            (to, spare) = (spare, to);
        }
    }
}

fn moves(disks: u32, from: char, to: char, spare: char) -> Moves {
    let mut moves = Moves { waiting: Vec::new() };
    moves.uncover(disks, from, to, spare);
    moves
}

fn main() {
    let disks = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    for step in moves(disks, 'A', 'C', 'B') {
        println!("Move disk {} from {} to {}", step.disk, step.from, step.to);
    }

    let mut legend = moves(64, 'A', 'C', 'B');
    let first = legend.next().expect("a move").disk;
    let second = legend.next().expect("a move").disk;
    println!("The legend starts with disks {first} and {second}");
}
