/// A linked list: nothing, or a number and a shorter list.
#[derive(Clone, Debug)]
pub enum Chain {
    Empty,
    Node { value: u64, rest: Box<Chain> },
}

/// The numbers in `chain`, added up.
pub fn total(chain: &Chain) -> u64 {
    match chain {
        Chain::Empty => 0,
        Chain::Node { value, rest } => *value + total(rest),
    }
}
