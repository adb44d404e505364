//! Formats in which a move always reads the same, so that a block's text is made only once.

use std::collections::HashMap;
use std::io;

use hanoi_four_pegs::Move;

use super::Printer;
use crate::block::Block;
use crate::{Format, sink::Sink};

pub struct Plain {
    format: Format,
    blocks: HashMap<Block, Vec<u8>>,
}

impl Plain {
    pub fn new(format: Format) -> Plain {
        Plain { format, blocks: HashMap::new() }
    }
}

impl Printer for Plain {
    fn single(&mut self, step: Move, sink: &mut Sink) -> io::Result<()> {
        if sink.moves() > 0 {
            sink.text.extend(self.format.between_moves().as_bytes());
        }
        self.format.push(step, &mut sink.text);
        sink.added(1)
    }

    fn block(&mut self, block: Block, sink: &mut Sink) -> io::Result<()> {
        let text = self.blocks.entry(block).or_insert_with(|| {
            let mut text = Vec::new();
            for step in block.moves() {
                text.extend(self.format.between_moves().as_bytes());
                self.format.push(step, &mut text);
            }
            text
        });
        sink.block(block, text)
    }
}
