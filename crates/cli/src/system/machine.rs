//! What the machine offers to searches and games: its cores, and random seeds.

use std::num::NonZeroUsize;
use std::time::UNIX_EPOCH;

use play::app::Host;
use rand::TryRng;
use rand::rngs::SysRng;

use super::clock;

/// The most threads that a user may ask for.
pub const MAX_THREADS: usize = 256;

/// Returns how many threads the machine can run at once.
pub fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Parses a number of threads, from 1 to [`MAX_THREADS`].
pub fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    match text.parse::<NonZeroUsize>() {
        Ok(threads) if threads.get() <= MAX_THREADS => Ok(threads),
        _ => Err(format!("choose 1 to {MAX_THREADS} threads")),
    }
}

/// Returns a fresh seed of 32 bits, which is short enough to type and can reach every Mastermind
/// secret.
pub fn random_seed() -> u64 {
    let seed = match SysRng.try_next_u32() {
        Ok(seed) => seed,
        Err(_) => UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos(),
    };
    seed.into()
}

/// Returns this machine's calendar and seeds, as the application takes them.
pub fn host() -> Host {
    Host::new(clock::today, random_seed)
}
