use hanoi_call_stack::{Event, Frame, follow, trace};
use hanoi_core::Peg::{A, B, C};
use hanoi_drawing::Colour::{Blue, Plain};
use hanoi_drawing::{Picture, grid, stack};

/// The top frame is running, and the others wait.
fn draw(frames: &[Frame]) -> Picture {
    let cards = (1..).zip(frames).map(|(height, Frame { call, step })| {
        let place = match (height == frames.len(), step) {
            (true, 0) => "begins".to_string(),
            (true, 2) => "does step 2".to_string(),
            (true, _) => format!("step {step} is done"),
            (false, _) => format!("waits in step {step}"),
        };
        let text =
            format!("solve({}, {}, {}, {})\n{place}", call.disks, call.from, call.to, call.spare);
        (text, if height == frames.len() { Blue } else { Plain })
    });
    stack(cards, 3)
}

#[test]
fn the_stack_grows_and_shrinks() {
    let (mut frames, mut moments) = (Vec::new(), Vec::new());
    trace(2, A, C, B, &mut |event| {
        follow(&mut frames, event);
        let action = match event {
            Event::Call(_) => "call: push".to_string(),
            Event::Move(step) => format!("move disk {}", step.disk),
            Event::Return => "return: pop".to_string(),
        };
        moments.push(draw(&frames).caption(format!("{}. {action}", moments.len() + 1)));
    });
    grid(moments[..9].chunks(3).map(<[Picture]>::to_vec)).check("stack");
}
