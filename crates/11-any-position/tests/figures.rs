use hanoi_any_position::between;
use hanoi_any_position::graph::{name, neighbours, positions};
use hanoi_core::Peg::{self, A, B, C};
use hanoi_drawing::Colour::{self, Blue, Orange, Plain};
use hanoi_drawing::{Picture, Point, cell, column, label, row};

/// The length of one move, and the radius of one position.
const EDGE: f64 = 76.0;
const RADIUS: f64 = 20.0;

/// Each disk picks a corner of the triangle that the larger disks have left it.
fn point(position: &[Peg]) -> Point {
    let height = 3f64.sqrt() / 2.0;
    let mut corners = [(0.0, height), (0.5, 0.0), (1.0, height)];
    let (mut x, mut y) = (0.0, 0.0);
    for peg in position {
        let corner = corners[peg.index()];
        (x, y) = (2.0 * x + corner.0, 2.0 * y + corner.1);
        // The triangle in that corner is a mirror image: the other two pegs change places.
        corners.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
    }
    ((RADIUS + x * EDGE).round(), (RADIUS + y * EDGE).round())
}

/// The positions on the shortest way, with both ends.
fn route(start: &[Peg], end: &[Peg]) -> Vec<Vec<Peg>> {
    let mut position = start.to_vec();
    let mut route = vec![position.clone()];
    between(start, end, &mut |step| {
        position[start.len() - step.disk as usize] = step.to;
        route.push(position.clone());
    });
    route
}

/// Every position and every move, with arrows along each route.
fn graph(routes: &[(Vec<Vec<Peg>>, Colour)]) -> Picture {
    let corner = point(&[C; 3]);
    let mut picture = Picture::new(corner.0 + RADIUS, corner.1 + RADIUS);
    for position in positions(3) {
        for next in neighbours(&position).iter().filter(|&next| *next > position) {
            let (from, to) = (point(&position), point(next));
            assert!(((from.0 - to.0).hypot(from.1 - to.1) - EDGE).abs() < 1.0);
            picture.line(from, to, Plain);
        }
    }
    for position in positions(3) {
        let on_route = routes.iter().rfind(|(route, _)| route.contains(&position));
        picture.circle(point(&position), RADIUS, on_route.map_or(Plain, |&(_, colour)| colour));
        picture.text(point(&position), name(&position), Plain);
    }
    for (route, colour) in routes {
        for pair in route.windows(2) {
            let (from, to) = (point(&pair[0]), point(&pair[1]));
            let aside = 0.1; // Beside the line, so that both can be seen.
            let (dx, dy) = (to.0 - from.0, to.1 - from.1);
            let along =
                |share: f64| (from.0 + share * dx - aside * dy, from.1 + share * dy + aside * dx);
            picture.arrow(along(0.29), along(0.71), *colour);
        }
    }
    picture
}

#[test]
fn the_way_from_acb_to_the_goal() {
    let way = route(&[A, C, B], &[C; 3]);
    let legend = cell(format!("The shortest way from ACB to CCC: {} moves", way.len() - 1), Blue);
    let key =
        label("A circle is a position: the pegs of disks 3, 2 and 1.\nA line is one legal move.");
    column([graph(&[(way, Blue)]), key, legend]).check("positions");
}

#[test]
fn moving_the_largest_disk_twice_can_be_shorter() {
    let (start, end) = ([A, B, B], [B, A, A]);
    let once = [route(&start, &[A, C, C]), route(&[B, C, C], &end)].concat();
    let twice = route(&start, &end);
    let legend = row([
        cell(format!("Disk 3 moves once: {} moves", once.len() - 1), Blue),
        cell(format!("Disk 3 moves twice: {} moves", twice.len() - 1), Orange),
    ]);
    let picture = graph(&[(once, Blue), (twice, Orange)]);
    column([picture, label("Two ways from ABB to BAA"), legend]).check("twice");
}
