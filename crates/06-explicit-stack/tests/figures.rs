use hanoi_core::Peg::{A, B, C};
use hanoi_drawing::Colour::{Blue, Orange, Plain};
use hanoi_drawing::{Picture, grid, stack};
use hanoi_explicit_stack::{Task, perform};

fn draw(tasks: &[Task]) -> Picture {
    let notes = tasks.iter().map(|task| match task {
        Task::Tower { disks: 0, .. } => ("empty tower".to_string(), Plain),
        Task::Tower { disks, from, to, .. } => (format!("tower of {disks}, {from} to {to}"), Blue),
        Task::Disk(step) => (format!("disk {}, {} to {}", step.disk, step.from, step.to), Orange),
    });
    stack(notes, 5)
}

#[test]
fn the_pile_of_notes() {
    let mut tasks = vec![Task::Tower { disks: 2, from: A, to: C, spare: B }];
    let mut moments = Vec::new();
    while let Some(&top) = tasks.last() {
        let action = match top {
            Task::Tower { disks: 0, .. } => "Throw it away",
            Task::Tower { .. } => "Split the tower",
            Task::Disk(_) => "Make the move",
        };
        moments.push(draw(&tasks).caption(format!("{}. {action}", moments.len() + 1)));
        tasks.pop();
        perform(top, &mut tasks);
    }
    grid(moments.chunks(4).map(<[Picture]>::to_vec)).check("tasks");
}
