//! From any position, start with the largest disk.

/// `position` has each disk's peg, largest disk first.
fn gather(position: &[char], goal: char) {
    let Some((&from, smaller)) = position.split_first() else { return };
    if from == goal {
        gather(smaller, goal); // The largest disk is on the goal already.
    } else {
        let spare = third(from, goal);
        gather(smaller, spare); // Clear the way for the largest disk.
        println!("Move disk {} from {from} to {goal}", position.len());
        gather(&vec![spare; smaller.len()], goal); // The rest are a tower now.
    }
}

/// The peg that is neither of these two.
fn third(one: char, other: char) -> char {
    match (one, other) {
        ('A', 'B') | ('B', 'A') => 'C',
        ('A', 'C') | ('C', 'A') => 'B',
        _ => 'A',
    }
}

fn distance(position: &[char], goal: char) -> u64 {
    let Some((&from, smaller)) = position.split_first() else { return 0 };
    if from == goal {
        return distance(smaller, goal);
    }
    distance(smaller, third(from, goal)) + 2u64.pow(smaller.len() as u32)
}

fn main() {
    let disks = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    let position: Vec<char> = "ACB".chars().cycle().take(disks).collect();
    println!("Distance: {}", distance(&position, 'C'));
    gather(&position, 'C');
}
