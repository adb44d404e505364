/// A linked list: nothing, or a number and a shorter list.
#[derive(Clone, Debug)]
pub enum Chain {
    Empty,
    Node { value: u64, rest: Box<Chain> },
}

/// A new list, with the numbers of `chain` and then `last`.
pub fn append(chain: &Chain, last: u64) -> Chain {
    match chain {
        Chain::Empty => Chain::Node { value: last, rest: Box::new(Chain::Empty) },
        Chain::Node { value, rest } => {
            Chain::Node { value: *value, rest: Box::new(append(rest, last)) }
        }
    }
}
