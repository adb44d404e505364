//! The few colours that every figure shares.

/// A figure brings its own paper, because an image cannot see whether its page is light or dark.
pub(crate) const PAPER: &str = "#f6f8fa";
pub(crate) const INK: &str = "#1f2328";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Plain,
    /// Grey and dashed, for what is finished or skipped.
    Faint,
    /// Filled with grey, for what is solid.
    Grey,
    Blue,
    Orange,
    Green,
}

impl Colour {
    /// For text and lines.
    pub(crate) fn dark(self) -> &'static str {
        match self {
            Colour::Plain | Colour::Grey => INK,
            Colour::Faint => "#656d76",
            Colour::Blue => "#0550ae",
            Colour::Orange => "#953800",
            Colour::Green => "#116329",
        }
    }

    /// For the inside of a shape.
    pub(crate) fn light(self) -> &'static str {
        match self {
            Colour::Plain => "#ffffff",
            Colour::Faint => PAPER,
            Colour::Grey => "#8c959f",
            Colour::Blue => "#cae8ff",
            Colour::Orange => "#ffdfb6",
            Colour::Green => "#c6f0cf",
        }
    }

    /// The attributes of a line. Its style differs too, for readers who cannot tell the colours.
    pub(crate) fn stroke(self) -> String {
        let style = match self {
            Colour::Plain | Colour::Grey => "",
            Colour::Faint => r#" stroke-dasharray="4 3""#,
            Colour::Blue | Colour::Orange | Colour::Green => r#" stroke-width="2""#,
        };
        format!(r#"stroke="{}"{style}"#, self.dark())
    }
}
