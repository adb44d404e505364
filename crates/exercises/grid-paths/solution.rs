use std::collections::HashMap;

/// The number of paths to a corner that is `right` blocks to the right and `down` blocks down.
pub fn paths(right: u32, down: u32) -> u64 {
    paths_memo(right, down, &mut HashMap::new())
}

fn paths_memo(right: u32, down: u32, memo: &mut HashMap<(u32, u32), u64>) -> u64 {
    if right == 0 || down == 0 {
        return 1;
    }
    if let Some(&known) = memo.get(&(right, down)) {
        return known;
    }
    let answer = paths_memo(right - 1, down, memo) + paths_memo(right, down - 1, memo);
    memo.insert((right, down), answer);
    answer
}
