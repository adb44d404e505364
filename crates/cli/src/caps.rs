//! The flags that change the caps, for every command that runs someone's program.

use std::time::Duration;

use hanoi_runner::{Caps, parse_size, parse_time};

#[derive(clap::Args)]
pub struct CapFlags {
    /// Processor time for each run [default: 10, or 2 for an exercise]
    #[arg(long, value_name = "SECONDS", value_parser = parse_time, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Memory for each run, in MB or with a unit [default: 512, or 256 for an exercise]
    #[arg(long, value_name = "SIZE", value_parser = parse_size, allow_negative_numbers = true)]
    memory_limit: Option<u64>,
    /// Output of each run, in MB or with a unit [default: 32, or 4 for an exercise]
    #[arg(long, value_name = "SIZE", value_parser = parse_size, allow_negative_numbers = true)]
    output_limit: Option<u64>,
}

impl CapFlags {
    /// The `usual` caps, with any that the user gave in their place.
    pub fn over(&self, usual: Caps) -> Caps {
        usual.with(self.time_limit, self.memory_limit, self.output_limit)
    }
}
