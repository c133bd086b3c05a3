//! The machine's cores and its randomness.

use std::num::NonZeroUsize;

pub const MAX_THREADS: usize = 256;

pub fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

pub fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MAX_THREADS);
    threads.ok_or(format!("choose 1 to {MAX_THREADS} threads"))
}

/// A fresh seed, short enough to type and large enough to reach every secret.
pub fn random_seed() -> u64 {
    use rand::TryRng;
    let clock = || std::time::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    rand::rngs::SysRng.try_next_u32().unwrap_or_else(|_| clock()).into()
}
