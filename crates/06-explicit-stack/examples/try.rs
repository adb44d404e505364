//! Keep the work still to do in a `Vec`, and the recursion becomes a loop.

#[derive(Debug)]
enum Task {
    Tower(u32, char, char, char), // disks, from, to, spare
    Disk(u32, char, char),        // disk, from, to
}

fn perform(task: Task, stack: &mut Vec<Task>) {
    match task {
        Task::Tower(0, ..) => {}
        Task::Tower(disks, from, to, spare) => {
            // The last one in is the first one out.
            stack.push(Task::Tower(disks - 1, spare, to, from)); // Step 3
            stack.push(Task::Disk(disks, from, to)); // Step 2
            stack.push(Task::Tower(disks - 1, from, spare, to)); // Step 1
        }
        Task::Disk(disk, from, to) => {
            println!("Move disk {disk} from {from} to {to}");
        }
    }
}

fn main() {
    let mut stack = vec![Task::Tower(3, 'A', 'C', 'B')];
    while let Some(task) = stack.pop() {
        perform(task, &mut stack);
    }
}
