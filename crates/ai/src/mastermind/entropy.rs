//! The bits of information that a guess leaves to be found: `n log n`, summed over its cells.

use super::scoring::{Count, WIDTH, fold_cells};
use super::space::{CodeId, WIN};

/// Logarithms are in fixed point.
const ONE_BIT: u64 = 1 << 36;

/// `n log n` for each cell size. Each logarithm is the sum of its prime factors', so partitions of
/// equal entropy tie exactly.
pub(super) struct Entropy(Vec<u64>);

impl Entropy {
    pub fn up_to(largest: usize) -> Self {
        let mut logs = vec![0; largest + 1];
        for n in 2..=largest {
            let factor = (2..=n.isqrt()).find(|factor| n % factor == 0);
            logs[n] = match factor {
                Some(factor) => logs[factor] + logs[n / factor],
                None => ((n as f64).log2() * ONE_BIT as f64).round() as u64,
            };
        }
        Self((0..).zip(logs).map(|(n, log)| n * log).collect())
    }

    #[inline(always)]
    pub fn of_cell(&self, size: usize) -> u64 {
        self.0[size]
    }

    /// Shows `offer` each of `guesses` whose key is under `limit`, and takes a new limit from it. A
    /// key is twice the entropy, and one more for a guess that is none of the `secrets`.
    #[inline(always)]
    pub fn each_key_under<C: Count>(
        &self,
        mut limit: u64,
        guesses: &[CodeId],
        cells: &[[C; WIDTH]],
        secrets: usize,
        mut offer: impl FnMut(CodeId, u64) -> u64,
    ) {
        let bits = rough_bits(cells, secrets);
        // Straight lines lie over the curve by at most 0.087 bits for each secret.
        let slack = secrets as u64 * ONE_BIT / 11;
        let may_be_under =
            |bits: u32, limit: u64| 2 * (u64::from(bits) * ONE_BIT).saturating_sub(slack) < limit;
        if !may_be_under(bits.iter().fold(u32::MAX, |least, &bits| least.min(bits)), limit) {
            return;
        }
        for (lane, &guess) in guesses.iter().enumerate() {
            if may_be_under(bits[lane], limit) {
                let entropy: u64 =
                    cells.iter().map(|sizes| self.of_cell(sizes[lane].into() as usize)).sum();
                let key = 2 * entropy + u64::from(cells[WIN][lane] == C::from(0));
                if key < limit {
                    limit = offer(guess, key);
                }
            }
        }
    }
}

/// Each lane's entropy without a table, as if `n log n` ran straight between the powers of two.
///
/// Those lines have the slopes 2, 3, 4 and so on, so they sum each cell's excess over the powers.
#[inline(always)]
fn rough_bits<C: Count>(cells: &[[C; WIDTH]], secrets: usize) -> [u32; WIDTH] {
    let mut bits = [0; WIDTH];
    // Leaving powers out only lowers the sum, and few good guesses have so large a cell.
    for power in 0..=(secrets / 4).max(1).ilog2() {
        let excess = fold_cells(cells, C::from(0), |sum, size| sum + size.excess(1 << power));
        for lane in 0..WIDTH {
            bits[lane] += excess[lane].into() << u32::from(power == 0);
        }
    }
    bits
}
