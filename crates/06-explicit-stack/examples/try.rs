//! Keep the work still to do on a stack, and the recursion becomes a loop.

enum Task {
    Tower(u32, char, char, char), // disks, from, to, spare
    Disk(u32, char, char),        // disk, from, to
}

fn solve(disks: u32) {
    let mut stack = vec![Task::Tower(disks, 'A', 'C', 'B')];
    while let Some(task) = stack.pop() {
        match task {
            Task::Disk(disk, from, to) => {
                print!("Move disk {disk} from {from} to {to}");
                println!("   (tasks left: {})", stack.len());
            }
            Task::Tower(0, ..) => {}
            Task::Tower(size, from, to, spare) => {
                stack.push(Task::Tower(size - 1, spare, to, from)); // Step 3
                stack.push(Task::Disk(size, from, to)); // Step 2
                stack.push(Task::Tower(size - 1, from, spare, to)); // Step 1
            }
        }
    }
}

fn main() {
    let disks = std::env::args().nth(1).map_or(3, |text| text.parse().expect("a number"));
    solve(disks);
}
