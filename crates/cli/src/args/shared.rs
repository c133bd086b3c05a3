//! The flags that commands of both games have.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::system::machine;

/// The flag `--threads`.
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

/// The flag `--seed`.
#[derive(clap::Args)]
pub struct SeedArgs {
    /// Makes every random choice repeatable [default: a random seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArgs {
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// Returns the seed that was given, or else a new random one at each call.
    pub fn given_or_random(&self) -> u64 {
        self.given_or(None)
    }

    /// Returns the seed that was given, or else `fallback`, or else a random one.
    pub fn given_or(&self, fallback: Option<u64>) -> u64 {
        self.seed.or(fallback).unwrap_or_else(machine::random_seed)
    }
}

/// Parses a positive number of seconds, which may have a fraction.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    const ADVICE: &str = "give a number of seconds above 0, like 0.5 or 60";
    let seconds = text.parse().map_err(|_| ADVICE)?;
    match Duration::try_from_secs_f64(seconds) {
        Ok(time) if !time.is_zero() => Ok(time),
        _ => Err(ADVICE),
    }
}
