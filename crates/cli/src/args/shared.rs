//! Flags that both games have.

use std::num::NonZeroUsize;

use crate::system::machine;

#[derive(clap::Args)]
pub struct ThreadArgs {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = machine::parse_threads)]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    pub fn count(&self) -> NonZeroUsize {
        self.threads.unwrap_or_else(machine::cores)
    }
}

#[derive(clap::Args)]
pub struct SeedArgs {
    /// Makes every random choice repeatable [default: a random seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArgs {
    pub fn get(&self) -> u64 {
        self.seed.unwrap_or_else(machine::random_seed)
    }
}
