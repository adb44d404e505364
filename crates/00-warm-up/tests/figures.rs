use hanoi_drawing::Colour::{Blue, Green, Orange, Plain};
use hanoi_drawing::{Picture, label};
use hanoi_warm_up::{factorial, factorial_tail};

struct Call {
    name: String,
    /// What its caller passed on.
    given: String,
    work: String,
    answer: u64,
}

/// Each call is below its caller, with an arrow down on the left and an arrow up on the right.
fn down_and_up(calls: &[Call]) -> Picture {
    let (left, right, storey) = (110.0, 370.0, 72.0);
    let mut picture = Picture::new(500.0, 56.0 + storey * (calls.len() - 1) as f64);
    picture.place((left, 8.0), &label("The way down"));
    picture.place((right, 8.0), &label("The way back up"));
    for (depth, call) in calls.iter().enumerate() {
        let y = 40.0 + depth as f64 * storey;
        let colour = if depth == calls.len() - 1 { Green } else { Plain };
        picture.rectangle((250.0, y), (500.0, 30.0), colour);
        picture.text((left, y), &call.name, colour);
        picture.text((right, y), &call.work, colour);
        if depth > 0 {
            let (top, middle, bottom) = (y - storey + 18.0, y - storey / 2.0, y - 18.0);
            picture.arrow((left, top), (left, bottom), Blue);
            picture.text((left + 85.0, middle), format!("passes on {}", call.given), Blue);
            picture.arrow((right, bottom), (right, top), Orange);
            picture.text((right + 52.0, middle), format!("returns {}", call.answer), Orange);
        }
    }
    picture
}

#[test]
fn the_way_down_and_back_up() {
    let calls = [3, 2, 1, 0].map(|n| {
        let answer = factorial(n);
        let work = match n {
            0 => format!("base case: {answer}"),
            _ => format!("{n} × {} = {answer}", factorial(n - 1)),
        };
        Call { name: format!("factorial({n})"), given: n.to_string(), work, answer }
    });
    down_and_up(&calls).check("down-and-up");
}

#[test]
fn a_tail_call() {
    let calls = [3, 2, 1, 0].map(|n| {
        let product = factorial(3) / factorial(n);
        let (given, answer) = (format!("{n} and {product}"), factorial_tail(n, product));
        let work = match n {
            0 => format!("base case: {answer}"),
            _ => format!("nothing to do: {answer}"),
        };
        Call { name: format!("factorial({n}, {product})"), given, work, answer }
    });
    down_and_up(&calls).check("tail-call");
}
