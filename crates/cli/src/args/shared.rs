//! Flags that both games have.

use std::num::NonZeroUsize;
use std::time::Duration;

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
        self.or(None)
    }

    /// The seed that was given, or else `known`, or else a random one.
    pub fn or(&self, known: Option<u64>) -> u64 {
        self.seed.or(known).unwrap_or_else(machine::random_seed)
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, like 0.5 or 60")
}
