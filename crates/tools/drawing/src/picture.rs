//! A drawing that knows its size, and the shapes that can go on it.

use std::fmt::Display;

use crate::colour::{Colour, PAPER};

/// Pixels from the left, and from the top.
pub type Point = (f64, f64);

const FONT_SIZE: f64 = 14.0;
/// The common monospace fonts are this wide or narrower, and so is ordinary sans-serif text.
const LETTER_WIDTH: f64 = 0.61 * FONT_SIZE;
const LINE_HEIGHT: f64 = 18.0;
const MARGIN: f64 = 16.0;

#[derive(Clone, Debug)]
pub struct Picture {
    width: f64,
    height: f64,
    elements: Vec<String>,
}

impl Picture {
    /// An empty picture.
    pub fn new(width: f64, height: f64) -> Picture {
        Picture { width, height, elements: Vec::new() }
    }

    pub fn width(&self) -> f64 {
        self.width
    }

    pub fn height(&self) -> f64 {
        self.height
    }

    pub(crate) fn centre(&self) -> Point {
        (self.width / 2.0, self.height / 2.0)
    }

    /// Draws another picture on this one.
    pub fn place(&mut self, centre: Point, part: &Picture) {
        let (x, y) = (centre.0 - part.width / 2.0, centre.1 - part.height / 2.0);
        self.elements.push(format!(r#"<g transform="translate({x:.0} {y:.0})">"#));
        self.elements.extend_from_slice(&part.elements);
        self.elements.push("</g>".to_owned());
    }

    pub fn line(&mut self, (x1, y1): Point, (x2, y2): Point, colour: Colour) {
        let ends = format!(r#"x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}""#);
        self.elements.push(format!("<line {ends} {}/>", colour.stroke()));
    }

    pub fn arrow(&mut self, from: Point, to: Point, colour: Colour) {
        let (head_length, head_half_width) = (9.0, 4.5);
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let neck = (to.0 - head_length * dx, to.1 - head_length * dy);
        let corner = |side: f64| (neck.0 - side * dy, neck.1 + side * dx);
        let head = points(&[to, corner(head_half_width), corner(-head_half_width)]);
        self.line(from, neck, colour);
        self.elements.push(format!(r#"<polygon points="{head}" fill="{}"/>"#, colour.dark()));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, colour: Colour) {
        self.shape(&format!(r#"circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#), colour);
    }

    pub fn rectangle(&mut self, centre: Point, (width, height): (f64, f64), colour: Colour) {
        let (x, y) = (centre.0 - width / 2.0, centre.1 - height / 2.0);
        let size = format!(r#"width="{width:.1}" height="{height:.1}""#);
        self.shape(&format!(r#"rect x="{x:.1}" y="{y:.1}" {size} rx="3""#), colour);
    }

    pub(crate) fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.shape(&format!(r#"polygon points="{}""#, points(corners)), colour);
    }

    fn shape(&mut self, element: &str, colour: Colour) {
        self.elements.push(format!(
            r#"<{element} fill="{}" {}/>"#,
            colour.light(),
            colour.stroke()
        ));
    }

    /// Writes one or more lines in a monospace font.
    pub fn text(&mut self, centre: Point, text: impl Display, colour: Colour) {
        self.write(centre, &text.to_string(), colour, "monospace");
    }

    pub(crate) fn write(&mut self, (x, y): Point, text: &str, colour: Colour, font: &str) {
        let top = y - text_size(text).1 / 2.0;
        for (index, line) in text.lines().enumerate() {
            let baseline = top + index as f64 * LINE_HEIGHT + FONT_SIZE;
            let style = format!(r#"font-family="{font}" fill="{}""#, colour.dark());
            let line = escaped(line);
            self.elements
                .push(format!(r#"<text x="{x:.1}" y="{baseline:.1}" {style}>{line}</text>"#));
        }
    }

    /// The whole file.
    pub fn svg(&self, title: &str) -> String {
        let mut page = Picture::new(self.width + 2.0 * MARGIN, self.height + 2.0 * MARGIN);
        page.place(page.centre(), self);
        let (width, height) = (page.width.ceil(), page.height.ceil());
        let (title, elements) = (escaped(title), page.elements.join("\n"));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}"
  viewBox="0 0 {width} {height}" font-size="{FONT_SIZE}" text-anchor="middle">
<title>{title}</title>
<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>
{elements}
</svg>
"#
        )
    }
}

/// The width and height that `text` needs.
pub(crate) fn text_size(text: &str) -> (f64, f64) {
    let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    ((longest as f64 * LETTER_WIDTH).ceil(), text.lines().count() as f64 * LINE_HEIGHT)
}

fn points(corners: &[Point]) -> String {
    corners.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
