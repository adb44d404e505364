//! An iterator makes each move only when somebody asks for it.

#[derive(Debug)]
struct Move {
    disk: u32,
    from: char,
    to: char,
}

#[derive(Debug)]
struct Moves {
    /// Each move that waits for a smaller tower, and the peg where that tower is going.
    waiting: Vec<(Move, char)>,
}

impl Moves {
    /// Follows step 1 down to the smallest disk. The move of each disk has to wait.
    fn uncover(&mut self, disks: u32, from: char, mut to: char, mut spare: char) {
        for disk in (1..=disks).rev() {
            self.waiting.push((Move { disk, from, to }, spare));
            (to, spare) = (spare, to);
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let (step, spare) = self.waiting.pop()?; // Step 2
        self.uncover(step.disk - 1, spare, step.to, step.from); // Step 3
        Some(step)
    }
}

fn moves(disks: u32, from: char, to: char, spare: char) -> Moves {
    let mut moves = Moves { waiting: Vec::new() };
    moves.uncover(disks, from, to, spare);
    moves
}

fn main() {
    for Move { disk, from, to } in moves(2, 'A', 'C', 'B') {
        println!("Move disk {disk} from {from} to {to}");
    }

    let mut by_hand = moves(2, 'A', 'C', 'B');
    println!("{:?}", by_hand.next());
    println!("{:?}", by_hand.next());
    println!("{:?}", by_hand.next());
    println!("{:?}", by_hand.next());
}
