//! Trees, with the root at the top.

use std::fmt::Display;

use crate::colour::Colour::Plain;
use crate::layout::{largest, line_up};
use crate::parts::label;
use crate::picture::Picture;

const BETWEEN_CHILDREN: f64 = 8.0;
const BETWEEN_LEVELS: f64 = 34.0;

#[derive(Clone, Debug)]
pub struct Tree {
    pub node: Picture,
    /// The words beside the line from its parent.
    pub edge: String,
    pub children: Vec<Tree>,
}

impl Tree {
    pub fn new(node: Picture, children: impl IntoIterator<Item = Tree>) -> Tree {
        Tree { node, edge: String::new(), children: Vec::from_iter(children) }
    }

    /// This tree, with words beside the line from its parent.
    pub fn edge(self, text: impl Display) -> Tree {
        Tree { edge: text.to_string(), ..self }
    }

    pub fn draw(&self) -> Picture {
        if self.children.is_empty() {
            return self.node.clone();
        }
        let subtrees: Vec<Picture> = self.children.iter().map(Tree::draw).collect();
        let (xs, span) = line_up(subtrees.iter().map(Picture::width), BETWEEN_CHILDREN);
        let top = self.node.height() + BETWEEN_LEVELS;
        let height = top + largest(subtrees.iter().map(Picture::height));
        let mut picture = Picture::new(span.max(self.node.width()), height);

        let middle = picture.centre().0;
        for ((child, subtree), x) in self.children.iter().zip(&subtrees).zip(xs) {
            let x = x + middle - span / 2.0;
            picture.line((middle, self.node.height()), (x, top), Plain);
            picture.place((x, top + subtree.height() / 2.0), subtree);
            if !child.edge.is_empty() {
                // On the outer side of the line, and clear of it.
                let words = label(&child.edge);
                let aside = (words.width() / 2.0 + 4.0).copysign(x - middle);
                picture.place(((middle + x) / 2.0 + aside, top - BETWEEN_LEVELS * 0.7), &words);
            }
        }
        picture.place((middle, self.node.height() / 2.0), &self.node);
        picture
    }
}
