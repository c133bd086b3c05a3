//! Rates a guess by the information that it gives.
//!
//! After a guess, a secret in a part of `n` candidates still takes `log2 n` bits to identify. The
//! *remaining bits* of a guess are the sum of that over all candidates, which is `n log2 n` summed
//! over the parts. The guess with the fewest remaining bits has the feedback of the highest
//! entropy.

use super::bitsliced::{LANES, PartSize, fold_parts};
use super::code_space::{CodeId, WIN};

/// One bit of information, in the fixed-point unit of the table.
const ONE_BIT: u64 = 1 << 36;

/// `n log2 n` for each size `n` of a part, in fixed point.
///
/// The logarithm of a number is computed as the sum of those of its prime factors, so partitions of
/// equal entropy tie exactly, whatever the rounding.
pub(crate) struct EntropyTable(Vec<u64>);

impl EntropyTable {
    /// Builds the table for parts of up to `max_size` candidates.
    pub fn new(max_size: usize) -> Self {
        let mut logs = vec![0; max_size + 1];
        for n in 2..=max_size {
            let factor = (2..=n.isqrt()).find(|factor| n % factor == 0);
            logs[n] = match factor {
                Some(factor) => logs[factor] + logs[n / factor],
                None => ((n as f64).log2() * ONE_BIT as f64).round() as u64,
            };
        }
        Self((0..).zip(logs).map(|(n, log)| n * log).collect())
    }

    /// Returns the remaining bits of one part of `size` candidates, in fixed point.
    #[inline(always)]
    pub fn remaining_bits(&self, size: usize) -> u64 {
        self.0[size]
    }

    /// Calls `visit` with each guess of a block whose rank is under `limit`, and with that rank.
    /// `visit` returns the limit for the guesses that follow.
    ///
    /// The rank of a guess is twice its remaining bits, plus one if it is not a candidate. A lower
    /// rank is better, and of two guesses with equal entropy it prefers one that can win.
    #[inline(always)]
    pub fn for_each_ranked_under<S: PartSize>(
        &self,
        mut limit: u64,
        guesses: &[CodeId],
        part_sizes: &[[S; LANES]],
        candidate_count: usize,
        mut visit: impl FnMut(CodeId, u64) -> u64,
    ) {
        // A quick estimate rules out most guesses. It is too high by at most 0.087 bits for each
        // candidate, which is under an eleventh of a bit.
        let estimates = estimate_remaining_bits(part_sizes, candidate_count);
        let max_error = candidate_count as u64 * ONE_BIT / 11;
        let may_be_under = |estimate: u32, limit: u64| {
            2 * (u64::from(estimate) * ONE_BIT).saturating_sub(max_error) < limit
        };
        let least_estimate = estimates.iter().fold(u32::MAX, |least, &bits| least.min(bits));
        if !may_be_under(least_estimate, limit) {
            return;
        }

        for (lane, &guess) in guesses.iter().enumerate() {
            if may_be_under(estimates[lane], limit) {
                let sizes = part_sizes.iter().map(|sizes| sizes[lane].into() as usize);
                let bits: u64 = sizes.map(|size| self.remaining_bits(size)).sum();
                let cannot_win = part_sizes[WIN][lane] == S::from(0);
                let rank = 2 * bits + u64::from(cannot_win);
                if rank < limit {
                    limit = visit(guess, rank);
                }
            }
        }
    }
}

/// Estimates the remaining bits of each lane's guess without table lookups, which do not vectorise.
///
/// It interpolates `n log2 n` linearly between the powers of two. The slope is 2 from 1 to 2, and
/// grows by 1 at each further power. So the estimate is twice the excess of `n` over 1, plus its
/// excess over 2, over 4, and so on.
#[inline(always)]
fn estimate_remaining_bits<S: PartSize>(
    part_sizes: &[[S; LANES]],
    candidate_count: usize,
) -> [u32; LANES] {
    let mut bits = [0; LANES];
    // Few good guesses have a part with over a quarter of the candidates. Leaving out the higher
    // powers only lowers the estimate, which is safe.
    for power in 0..=(candidate_count / 4).max(1).ilog2() {
        let excess =
            fold_parts(part_sizes, S::from(0), |sum, size| sum + size.excess_over(1 << power));
        for lane in 0..LANES {
            // The shift doubles the excess over 1.
            bits[lane] += excess[lane].into() << u32::from(power == 0);
        }
    }
    bits
}
