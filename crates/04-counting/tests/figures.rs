use hanoi_counting::by_recurrence;
use hanoi_drawing::Colour::{Blue, Plain};
use hanoi_drawing::{Tree, cell};

fn calls(disks: u32) -> Tree {
    let count = by_recurrence(disks);
    if disks == 0 {
        return Tree::new(cell(format!("solve(0)\n{count}"), Plain), []);
    }
    let smaller = by_recurrence(disks - 1);
    let text = format!("solve({disks})\n{smaller} + 1 + {smaller} = {count}");
    Tree::new(cell(text, Blue), [calls(disks - 1), calls(disks - 1)])
}

#[test]
fn each_call_returns_its_count() {
    calls(3).draw().caption("Under each call is the value that it returns.").check("returns");
}
